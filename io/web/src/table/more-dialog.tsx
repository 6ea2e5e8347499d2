import { Dialog } from "../parts/dialog";
import { openDialog } from "../state/dialog";
import { t } from "../text";
import { BurnDialog, ShownBurnDialog } from "./burn-dialogs";
import { HelpDialog } from "./help-dialog";
import { CardsForm } from "./line-forms";
import { useAttempt } from "./use-attempt";

export function MoreDialog() {
  const words = t().more;
  const { send, refusal } = useAttempt();
  const items: [string, () => void][] = [
    [words.burn, () => openDialog(<BurnDialog />)],
    [words.shownBurn, () => openDialog(<ShownBurnDialog />)],
    [words.endRow, () => send("/")],
    [words.newCoup, () => send("coup")],
    [words.join, () => openDialog(<BurnDialog joining />)],
    [words.shuffle, () => send("shuffle")],
    [t().help.title, () => openDialog(<HelpDialog />)],
  ];
  return (
    <Dialog title={words.title}>
      <CardsForm onCards={send} />
      {refusal}
      <div class="menu">
        {items.map(([label, run]) => (
          <button key={label} type="button" class="button" onClick={run}>
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
