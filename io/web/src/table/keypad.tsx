import { openDialog } from "../state/dialog";
import { refused } from "../state/feedback";
import { UNDO } from "../state/move";
import { enter, isSettled, taille } from "../state/taille";
import { t } from "../text";
import { Keys } from "./keys";
import { MoreDialog } from "./more-dialog";
import { heldValue, useShortcuts } from "./shortcuts";

const Tool = (props: { sign: string; label: string; idle?: boolean; onClick: () => unknown }) => (
  <button type="button" class="tool" aria-disabled={props.idle} onClick={props.idle ? undefined : props.onClick}>
    <b aria-hidden="true">{props.sign}</b>
    {props.label}
  </button>
);

export function Keypad() {
  useShortcuts();
  const words = t().table;
  const nothingToUndo = isSettled.value && !taille.value?.can_undo && !refused.value?.latest;
  return (
    <section class="keypad" aria-label={words.keypad}>
      <Keys onKey={enter} held={heldValue.value} />
      <div class="tools">
        <Tool sign="⋯" label={words.more} onClick={() => openDialog(<MoreDialog />)} />
        <Tool sign="?" label={words.missed} onClick={() => enter({ line: "?" })} />
        <Tool sign="↶" label={words.undo} idle={nothingToUndo} onClick={() => enter(UNDO)} />
      </div>
      <small class="keyboard-hint">{words.keyboardHint}</small>
    </section>
  );
}
