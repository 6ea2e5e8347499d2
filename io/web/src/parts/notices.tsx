import type { ComponentChildren } from "preact";
import { applyUpdate, update } from "../offline/register";
import { openDialog } from "../state/dialog";
import { refused, warnings } from "../state/feedback";
import { download, downloadSetAside, exportLog } from "../state/files";
import { route } from "../state/route";
import { unsaved } from "../state/save";
import { unsavedSetAside } from "../state/set-aside";
import { damagedSettings, unsavedSettings } from "../state/settings";
import { breakdown, retry, save } from "../state/taille";
import { OthersDialog } from "../table/others-dialog";
import { t } from "../text";
import { moveName } from "../text/cards";
import { CloseButton } from "./dialog";
import { FaultText } from "./fault-text";

interface NoticeProps {
  mild?: boolean;
  action?: [label: string, run: () => unknown] | false;
  dismiss?: () => unknown;
  children: ComponentChildren;
}

const Notice = ({ mild, action, dismiss, children }: NoticeProps) => (
  <div class={mild ? "notice mild" : "notice"} role={mild ? "status" : "alert"}>
    <p>
      {children}{" "}
      {action && (
        <button type="button" class="link" onClick={action[1]}>
          {action[0]}
        </button>
      )}
    </p>
    {dismiss && <CloseButton label={t().dismiss} onClick={dismiss} />}
  </div>
);

function RefusedNotice() {
  if (!refused.value) return null;
  const { moves, fault } = refused.value;
  const showOthers = () => openDialog(<OthersDialog others={fault.others} />);
  // The translated lead says all there is to say about a key.
  const leadOnly = fault.kind === "too_many" || fault.kind === "no_cards";
  return (
    <Notice
      action={fault.others.length > 0 && [t().notices.showOthers, showOthers]}
      dismiss={() => (refused.value = null)}
    >
      <strong>{t().notices.notEntered(moves.map(moveName).join(", "))}</strong>{" "}
      {leadOnly ? t().faults[fault.kind] : <FaultText fault={fault} />}
    </Notice>
  );
}

export function Notices() {
  const words = t().notices;
  const badSettings = damagedSettings.value;
  return (
    <div class="notices">
      <RefusedNotice />
      {breakdown.value && (
        <Notice action={[words.retry, retry]}>
          <FaultText fault={breakdown.value} /> {words.waiting(save.value.queue.length)}
        </Notice>
      )}
      {unsaved.value && <Notice action={[t().history.export, exportLog]}>{words.unsaved}</Notice>}
      {unsavedSettings.value && (
        <Notice dismiss={() => (unsavedSettings.value = false)}>{words.unsavedSettings}</Notice>
      )}
      {unsavedSetAside.value && (
        <Notice action={[t().history.setAside, downloadSetAside]} dismiss={() => (unsavedSetAside.value = false)}>
          {words.unsavedSetAside}
        </Notice>
      )}
      {badSettings !== null && (
        <Notice
          action={[t().blocked.download, () => download("refait-settings.txt", badSettings)]}
          dismiss={() => (damagedSettings.value = null)}
        >
          {words.damagedSettings}
        </Notice>
      )}
      {!route.value.known && <Notice dismiss={() => location.replace("#table")}>{words.unknownScreen}</Notice>}
      {warnings.value.length > 0 && (
        <Notice mild dismiss={() => (warnings.value = [])}>
          {words.warning} <span lang="en">{warnings.value.join("; ")}</span>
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
