import type { Coup, Taille } from "../core/protocol";
import { BET_NAMES } from "../parts/bets";
import { Aside, Call, CoupRows } from "../parts/coup-rows";
import { openDialog } from "../state/dialog";
import { isBlank, save, taille } from "../state/taille";
import { t } from "../text";
import { rankLetter } from "../text/cards";
import { BurnDialog } from "./burn-dialogs";
import { HelpDialog } from "./help-dialog";
import { heldValue } from "./shortcuts";

export const hasBegun = (coup: Coup | undefined) => coup !== undefined && coup.rows.noir.entries.length > 0;

export function Felt() {
  const now = taille.value;
  const { log, queue } = save.value;
  const fresh = now ? isBlank(now) : log === null && queue.length === 0;
  return (
    <section class="felt" aria-label={t().table.cards}>
      {fresh ? (
        <Welcome />
      ) : now ? (
        <Dealt now={now} />
      ) : (
        <p>
          {t().table.loading} {t().notices.waiting(queue.length)}
        </p>
      )}
    </section>
  );
}

function Welcome() {
  const words = t().welcome;
  return (
    <div class="welcome">
      <h2>{words.title}</h2>
      <p>{words.text}</p>
      <div class="actions">
        <button type="button" class="chip" onClick={() => openDialog(<HelpDialog />)}>
          {t().help.title}
        </button>
        <button type="button" class="chip" onClick={() => openDialog(<BurnDialog joining />)}>
          {t().more.join}
        </button>
      </div>
    </div>
  );
}

function Dealt({ now }: { now: Taille }) {
  const current = now.coups.at(-1);
  const previous = now.coups.at(-2);
  if (!current) return null;
  // A finished coup stays on the table until the next one's first card.
  const shown = !hasBegun(current) && previous?.state === "complete" ? previous : current;
  return (
    <>
      <div class="spread">
        <h2>{t().table.place(now.taille, shown.number)}</h2>
        <span class="cards-left">{cardsLeft(now)}</span>
      </div>
      <CoupRows coup={shown} next={shown === current ? now.next_row : undefined} />
      <div class="actions felt-foot">
        <p class="call" role="status">
          {echo(now) ?? (shown === current ? t().table.nextCard(BET_NAMES[now.next_row]) : <Call coup={shown} />)}
        </p>
        <Aside entries={current.aside} />
      </div>
    </>
  );
}

export const cardsLeft = ({ cards_left: left, burn }: Taille) =>
  left === null ? t().table.endless : t().table.cardsLeft(left) + (burn > 0 ? t().table.burned(burn) : "");

/** What the last keystroke or line did, where the cards alone would not show it. */
function echo({ undone, burned_unseen }: Taille) {
  if (heldValue.value !== null) return t().table.whichColour(rankLetter(heldValue.value));
  if (undone.length > 0) return t().table.undone(undone.join(", "));
  return burned_unseen ? t().table.burnedUnseen : null;
}
