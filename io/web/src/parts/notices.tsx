import type { ComponentChildren } from "preact";
import { applyUpdate, update } from "../offline/register";
import { openDialog } from "../state/dialog";
import { refused, warnings } from "../state/feedback";
import { download, downloadSetAside, exportLog } from "../state/files";
import { isFace, UNDO } from "../state/move";
import { route } from "../state/route";
import { unsaved } from "../state/save";
import { unsavedSetAside } from "../state/set-aside";
import { damagedSettings, unsavedSettings } from "../state/settings";
import { breakdown, enter, enterRefusedAgain, retry, save, taille } from "../state/taille";
import { OthersDialog } from "../table/others-dialog";
import { t } from "../text";
import { moveName } from "../text/cards";
import { CloseButton } from "./dialog";
import { FaultText, MessageText } from "./fault-text";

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

/** More would push the table's controls out of view. */
const MOST_NAMED = 5;

function RefusedNotice() {
  if (!refused.value) return null;
  const { moves, fault, latest } = refused.value;
  const words = t().notices;
  const showOthers = () => openDialog(<OthersDialog others={fault.others} />);
  // The translated lead says all there is to say about a key.
  const leadOnly = (["too_many", "no_cards", "row_over"] as const).find((kind) => kind === fault.kind);
  const mayFitNow = latest === 0 && moves.some(isFace);
  const names = moves.slice(0, MOST_NAMED).map(moveName).join(", ");
  const more = moves.length - MOST_NAMED;
  return (
    <Notice
      action={
        fault.others.length > 0 ? [words.showOthers, showOthers] : mayFitNow && [words.enterNow, enterRefusedAgain]
      }
      dismiss={() => (refused.value = null)}
    >
      <strong>{words.notEntered(more > 0 ? words.andMore(names, more) : names)}</strong>{" "}
      {leadOnly ? t().faults[leadOnly] : <FaultText fault={fault} />}
    </Notice>
  );
}

export function Notices() {
  const words = t().notices;
  const badSettings = damagedSettings.value;
  return (
    <div class="notices">
      <RefusedNotice />
      {taille.value?.burned_unseen && taille.value.fixed.length > 0 && (
        <Notice action={save.value.queue.length === 0 && [t().table.undo, () => enter(UNDO)]}>
          {words.repairBurned}
        </Notice>
      )}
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
