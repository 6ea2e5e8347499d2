import type { ComponentChildren } from "preact";
import { applyUpdate, keepOffline, update } from "../offline/register";
import { askAbout } from "../state/about";
import { download, exportLog } from "../state/files";
import { backToPlay, isAside, playOpen, saved } from "../state/library";
import { route } from "../state/route";
import { unusedSettings } from "../state/settings";
import { unsaved } from "../state/storage";
import { breakdown, dropped, enter, queued, retry, taille, UNDO, warnings } from "../state/taille";
import { t } from "../text";
import { formatDate } from "../text/numbers";
import { CloseButton } from "./dialog";
import { FaultText, MessageText } from "./fault-text";
import { Button } from "./fields";

interface NoticeProps {
  mild?: boolean;
  action?: [label: string, run: () => unknown] | false;
  dismiss?: () => unknown;
  children: ComponentChildren;
}

const Notice = ({ mild, action, dismiss, children }: NoticeProps) => (
  <div class={mild ? "notice mild" : "notice"} role={mild ? "status" : "alert"}>
    <p>
      {children} {action && <Button class="link" label={action[0]} onClick={action[1]} />}
    </p>
    {dismiss && <CloseButton label={t().dismiss} onClick={dismiss} />}
  </div>
);

/** Someone who only looked at a taille must not deal tonight's cards into it, or change its house. */
function AsideNotice() {
  const words = t().notices;
  if (!isAside.value || route.value.screen === "history") return null;
  return (
    <Notice mild action={[words.playThis, playOpen]}>
      {words.aside(formatDate(saved.value?.date ?? 0))}{" "}
      <Button class="link" label={words.backToPlay} onClick={backToPlay} /> ·
    </Notice>
  );
}

function tryAgain() {
  retry();
  void askAbout().then(keepOffline);
}

export function Notices() {
  const words = t().notices;
  const unused = unusedSettings.value;
  return (
    <div class="notices">
      {dropped.value && (
        <Notice dismiss={() => (dropped.value = null)}>
          <FaultText fault={dropped.value} />
        </Notice>
      )}
      {taille.value?.burned_unseen && taille.value.repaired && (
        <Notice action={queued.value === 0 && [t().table.undo, () => enter(UNDO)]}>{words.repairBurned}</Notice>
      )}
      {breakdown.value && (
        <Notice action={[words.retry, tryAgain]}>
          <FaultText fault={breakdown.value} /> {words.waiting(queued.value)}
        </Notice>
      )}
      {unsaved.value && (
        <Notice action={[t().history.export, () => saved.value && exportLog(saved.value)]}>{words.unsaved}</Notice>
      )}
      {unused !== "" && (
        <Notice
          action={[t().damaged.download, () => download("refait-settings.txt", unused)]}
          dismiss={() => unusedSettings.set("")}
        >
          {words.damagedSettings}
        </Notice>
      )}
      {!route.value.known && <Notice dismiss={() => location.replace("#table")}>{words.unknownScreen}</Notice>}
      <AsideNotice />
      {warnings.value.length > 0 && (
        <Notice mild dismiss={() => (warnings.value = [])}>
          {words.warning} {warnings.value.map((warning, i) => [i > 0 && "; ", <MessageText of={warning} />])}
        </Notice>
      )}
      {update.value && !unsaved.value && (
        <Notice mild action={[words.reload, applyUpdate]} dismiss={() => (update.value = null)}>
          {words.update}
        </Notice>
      )}
    </div>
  );
}
