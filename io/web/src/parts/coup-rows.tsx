import { computed } from "@preact/signals";
import type { Coup, Entry, Row } from "../core/protocol";
import { openDialog } from "../state/dialog";
import { taille } from "../state/taille";
import { t } from "../text";
import { entryName, rankLetter, suitMarks } from "../text/cards";
import { BET_NAMES } from "./bets";

const ROWS: Row[] = ["noir", "rouge"];

const suspects = computed(() => taille.value?.refusal?.others);

/** One thing that was entered. A tap on it opens its repair. */
function EntryButton({ entry }: { entry: Entry }) {
  const { kind, card, at, copies } = entry;
  const suspect = suspects.value?.includes(at);
  const drawn = kind === "card" || kind === "missed" || kind === "row_end";
  const mark = kind === "row_end" ? "/" : copies > 1 ? `?×${copies}` : "?";
  return (
    <button
      type="button"
      class={[drawn ? `card ${card?.colour ?? kind}` : "chip", suspect ? "suspect" : ""].join(" ")}
      data-entry={at}
      aria-label={t().entries.change(entryName(entry))}
      aria-haspopup="dialog"
      onClick={() => openDialog({ repair: entry })}
    >
      {drawn ? <b>{card ? rankLetter(card.rank) : mark}</b> : entryName(entry)}
      {drawn && card && <span class="marks">{suitMarks(card)}</span>}
    </button>
  );
}

const buttonsOf = (entries: Entry[]) => entries.map((entry) => <EntryButton key={entry.at} entry={entry} />);

export const Aside = ({ entries }: { entries: Entry[] }) =>
  entries.length > 0 && <div class="actions">{buttonsOf(entries)}</div>;

export const CoupRows = ({ coup, next }: { coup: Coup; next?: Row }) =>
  ROWS.map((row) => (
    <div key={row} class={coup.result === row ? "row won" : "row"} role="group" aria-label={BET_NAMES[row]}>
      <span class="row-name">{BET_NAMES[row]}</span>
      <div class="cards">
        {buttonsOf(coup.rows[row].entries)}
        {next === row && <span class="card slot" />}
      </div>
      <span class="total">{coup.rows[row].total ?? "?"}</span>
    </div>
  ));

/** The croupier's words, and what they mean. */
export function Call({ coup }: { coup: Coup }) {
  const { call, result, colour_result: colour, state } = coup;
  if (!result)
    return state === "current" ? null : <>{state === "abandoned" ? t().table.abandoned : t().table.noResult}</>;
  const winners =
    result === "noir" || result === "rouge" ? [result, colour].flatMap((bet) => (bet ? BET_NAMES[bet] : [])) : null;
  return (
    <>
      <q lang="fr">{call}</q> <span class="meaning">{winners ? t().table.winners(winners) : t().outcomes[result]}</span>
    </>
  );
}
