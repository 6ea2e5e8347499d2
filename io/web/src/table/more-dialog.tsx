import { Dialog } from "../parts/dialog";
import { Button } from "../parts/fields";
import { openDialog } from "../state/dialog";
import { SHUFFLE } from "../state/taille";
import { t } from "../text";
import { BurnDialog, ShownBurnDialog } from "./burn-dialogs";
import { HelpDialog } from "./help-dialog";
import { CardsForm } from "./line-forms";
import { useAttempt } from "./use-attempt";

export function MoreDialog() {
  const words = t().more;
  const { send, fault, refusal } = useAttempt();
  return (
    <Dialog title={words.title}>
      <CardsForm fault={fault} onCards={send} />
      {refusal}
      <div class="menu">
        <Button label={words.burn} onClick={() => openDialog(<BurnDialog />)} />
        <Button label={words.shownBurn} onClick={() => openDialog(<ShownBurnDialog />)} />
        <Button label={words.endRow} onClick={() => send({ line: "/" })} />
        <Button label={words.newCoup} onClick={() => send({ line: "coup" })} />
        <Button label={words.join} onClick={() => openDialog(<BurnDialog joining />)} />
        <Button label={words.shuffle} onClick={() => send(SHUFFLE)} />
        <Button label={t().help.title} onClick={() => openDialog(<HelpDialog />)} />
      </div>
    </Dialog>
  );
}
