import type { Taille } from "../core/protocol";
import { BET_NAMES } from "../parts/bets";
import { Aside, Call, CoupRows } from "../parts/coup-rows";
import { Button } from "../parts/fields";
import { openDialog } from "../state/dialog";
import { saved } from "../state/library";
import { hasBegun, queued, taille } from "../state/taille";
import { t } from "../text";
import { cardsLeft, entryName, rankLetter } from "../text/cards";
import { BurnDialog, recount } from "./burn-dialogs";
import { HelpDialog } from "./help-dialog";
import { heldValue } from "./shortcuts";

const MOST_NAMED = 3;

export function Felt() {
  const now = taille.value;
  const fresh = now ? now.summary.blank && echo(now) === null : saved.value?.log === null && !saved.value.queue.length;
  return (
    <section class="felt stack" aria-label={t().table.cards}>
      {fresh ? (
        <Welcome />
      ) : now ? (
        <Dealt now={now} />
      ) : (
        <p>
          {t().table.loading} {t().notices.waiting(queued.value)}
        </p>
      )}
    </section>
  );
}

function Welcome() {
  const words = t().welcome;
  return (
    <div class="welcome stack">
      <h2>{words.title}</h2>
      <p>{words.text}</p>
      <div class="actions">
        <Button class="chip" label={t().help.title} onClick={() => openDialog(<HelpDialog />)} />
        <Button class="chip" label={t().more.join} onClick={() => openDialog(<BurnDialog joining />)} />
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
  const left = cardsLeft(now.cards_left, now.burn);
  return (
    <>
      <div class="spread">
        <h2>{t().history.coup(shown.number)}</h2>
        {now.burn > 0 ? (
          <Button class="link cards-left" label={left} onClick={() => recount(now)} />
        ) : (
          <span class="cards-left">{left}</span>
        )}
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

/** What the last keystroke or line did, where the cards alone would not show it. */
function echo({ undone, repaired, burned_unseen }: Taille) {
  if (heldValue.value !== null) return t().table.whichColour(rankLetter(heldValue.value));
  const names = undone.slice(0, MOST_NAMED).map((item) => (item ? entryName(item) : t().entries.repair));
  if (undone.length > 0) return t().table.undone(names.join(", ") + (undone.length > MOST_NAMED ? "…" : ""));
  return burned_unseen && !repaired ? t().table.burnedUnseen : null;
}
