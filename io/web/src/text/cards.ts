import type { Card, Face, Item, Language } from "../core/protocol";
import { language, LANGUAGES } from "../state/settings";
import { t } from ".";

export const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const ANY_TEN = 14;
const MARKS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣", black: "♠♣", red: "♥♦" };

export const cardOf = ({ value, colour }: Face): Card => ({ rank: value, colour, suit: null });

const byRank = (texts: Record<number, string>, rank: number) => texts[rank];

export const rankLetter = (rank: number) => byRank(t().cards.letters, rank) ?? String(rank === ANY_TEN ? 10 : rank);

/** The suit, or both suits of the colour. The selector after each keeps phones from drawing an emoji. */
export function suitMarks({ suit, colour }: Card) {
  const kind = suit ?? colour;
  return kind ? MARKS[kind].replace(/./g, "$&\uFE0E") : "";
}

/** "K (king, hearts)". It starts with what the card shows, which is what one says to voice control. */
export function cardName({ rank, suit, colour }: Card) {
  const kind = suit ?? colour;
  const details = [byRank(t().cards.names, rank), kind && t().cards.kinds[kind]].filter(Boolean).join(", ");
  return rankLetter(rank) + (details && ` (${details})`);
}

export function entryName({ kind, card, copies }: Item) {
  const words = t().entries;
  if (card) return kind === "shown_burn" ? words.shownBurn(cardName(card)) : cardName(card);
  if (kind === "burn") return words.burn(copies);
  if (kind === "missed") return words.missed(copies);
  return kind === "row_end" ? words.rowEnd : words.coupStart;
}

const EXAMPLES = { en: "Kh 9s 10d 7r 4b", fr: "RC 9P 10K 7r 4n", it: "RC 9P 10Q 7r 4n" };

/** It names the notation only if that is not the person's own. */
export const notationHint = (notation: Language) =>
  (notation === language.value ? "" : `${t().fields.lang}${t().places.colon}${LANGUAGES[notation]}. `) +
  t().cards.example(EXAMPLES[notation]);

export function cardsLeft(unseen: number | null, burn: number) {
  if (unseen === null) return t().table.endless;
  return burn > 0 ? t().table.leftOfUnseen(Math.max(0, unseen - burn), unseen) : t().table.cardsLeft(unseen);
}
