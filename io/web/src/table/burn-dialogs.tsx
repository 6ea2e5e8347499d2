import { Dialog } from "../parts/dialog";
import { lineFor } from "../state/move";
import { taille } from "../state/taille";
import { t } from "../text";
import { Keys } from "./keys";
import { CountForm } from "./line-forms";
import { useAttempt } from "./use-attempt";

/** Cards that were dealt before one came to the table are as unseen as burned ones. */
export function BurnDialog({ joining = false }) {
  const words = t().more;
  const { send, refusal } = useAttempt();
  return (
    <Dialog title={joining ? words.join : words.burn}>
      <p>{joining ? words.joinText : words.burnText}</p>
      <CountForm label={joining ? words.joinCount : words.burnCount} onCount={(count) => send(`burn ${count}`)} />
      {refusal}
    </Dialog>
  );
}

export function ShownBurnDialog() {
  const { send, refusal } = useAttempt();
  return (
    <Dialog title={t().more.shownBurn}>
      <p>{t().more.shownBurnText}</p>
      {refusal}
      <Keys onKey={(face) => send(`burn ${lineFor(taille.value?.keys ?? [], face)}`)} />
    </Dialog>
  );
}
