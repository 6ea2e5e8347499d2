// What the page asks of the C++ core in `io/web/bridge`, and what it answers. Each call stands alone: one JSON
// request goes in and one JSON reply comes out. Results are the program's `--format json`, of which
// only the fields that the page reads are given here.
import type { Message } from "./message";

export type Language = "en" | "fr" | "it";
export type Colour = "black" | "red";
export type Row = "noir" | "rouge";
export type BetName = Row | "couleur" | "inverse";
export type Outcome = Row | "tie" | "refait" | "void";

/** An exact quantity: `exact` is "14/45", "-1/2" or "0", of any length. */
export interface Quantity {
  exact: string;
  value: number;
}

/** Each value is text, as the program's option of that name takes it. An absent one has its default. */
export interface Rules {
  premium?: string;
  "premium-returned"?: string;
  "any-tie-pays"?: string;
  "any-tie-from"?: string;
  "named-tie-pays"?: string;
  "main-bet"?: string;
  prisons?: string;
  /** A house's own side bets, as a log's first line gives them. */
  "side-bets"?: string;
  /** The text of a rules file, which the other fields override. */
  file?: string;
}

/** The shoe that each taille starts from, and the rules. */
export interface House {
  shoe: Pick<Position, "packs" | "start" | "burn">;
  rules: Rules;
}

/** As the core writes them: only what is not usual, so that equal rules have equal JSON. */
export interface NamedRules {
  rules: Rules;
  /** What each bet of `side-bets` can pay, the most first. */
  own_bets: { name: string; pays: string[] }[];
}

export type NamedHouse = House & NamedRules;

/** A shoe and a coup in progress, as the options of `refait odds` give them. */
export interface Position {
  packs?: string;
  seen?: string;
  counts?: string;
  remaining?: string;
  burn?: string;
  noir?: string;
  rouge?: string;
  /** The notation of the cards; English by default. */
  lang?: Language;
  /** Instead of packs: the first line of a log whose shoe did not start as whole packs. */
  start?: string;
}

export interface Card {
  /** 1 for an ace, up to 11, 12 and 13 for the jack, queen and king; 14 for any card worth ten. */
  rank: number;
  colour: Colour | null;
  suit: "spades" | "hearts" | "diamonds" | "clubs" | null;
}

export interface Face {
  value: number;
  colour: Colour;
}

/** A key, a number of cards gone unseen, or words of a log, in its own notation unless another is named. */
export type Cards = Face | { count: string } | { line: string; notation?: Language };

export type Place = "instead" | "before" | "after";

/**
 * Cards go to the end of the taille, or to a place at an entry. They are put aside if `shown`, and start a new taille
 * with `join`. The line "undo" takes back the latest move. A house with no shoe keeps the log's.
 */
export type Move =
  | (Cards & { at?: string; place?: Place; shown?: boolean; join?: boolean })
  | ({ house: true; rules: Rules } & Partial<House>);

/** One thing that was entered in the taille. */
export interface Item {
  kind: "card" | "missed" | "burn" | "shown_burn" | "row_end" | "coup_start";
  card: Card | null;
  /** Of missed or burned cards. */
  copies: number;
}

export interface Entry extends Item {
  /** Its address in a repair. */
  at: string;
}

export interface Coup {
  number: number;
  /** Only the last coup of a taille is "current", and it may have no card yet. */
  state: "complete" | "abandoned" | "current";
  /** A row's entries are its cards, missed cards and the mark of its end. A missed card hides the total. */
  rows: Record<Row, { entries: Entry[]; total: number | null }>;
  /** Burns before or during the coup, and the mark of its start. */
  aside: Entry[];
  result: Exclude<Outcome, "void"> | null;
  colour_result: "couleur" | "inverse" | null;
  /** The croupier's words, which are French at every table. Null without a result. */
  call: string | null;
  /** Before its first card. Equal positions have equal JSON. */
  before: Position;
  cards_left_before: number | null;
}

interface Key extends Face {
  /** Cards of this kind not yet seen; null with endless packs. It is only the most possible unless `certain`. */
  left: number | null;
  certain: boolean;
}

export interface Summary {
  house: NamedHouse;
  notation: Language;
  /** Those that are complete. */
  coups: number;
  blank: boolean;
}

export interface Kept {
  /** The whole log of one taille, which is all that the page needs to keep of it. */
  log: string;
  summary: Summary;
}

export interface Taille extends Kept {
  /** The tailles before this one, if the log held a shuffle or the move made one. */
  earlier: Kept[];
  coups: Coup[];
  next_row: Row;
  /** The cards not yet seen; `burn` of them will never be dealt. Null with endless packs. */
  cards_left: number | null;
  burn: number;
  /** Black from ace to ten, then red. */
  keys: Key[];
  /** A card that was refused, and all that came after it. They go in by themselves once they fit. */
  waiting: Entry[];
  /** Why the first of them does not. */
  refusal: Refusal | null;
  /** Null while cards wait, or while a missed card hides a row, which then ends only with the line `/`. */
  position: Position | null;
  /** Prison advice applies now. */
  after_refait: boolean;
  can_undo: boolean;
  /** What the move took back, with null for a repair. */
  undone: (Item | null)[];
  repaired: boolean;
  /** The line was a `?` between coups, which counts as burned. */
  burned_unseen: boolean;
}

export interface SideBet {
  ev: Quantity;
  variance: Quantity;
  wins: Quantity;
  /** This one decides whether it is favourable. */
  ev_with_main_bet: Quantity;
}

interface Shoe {
  counts: number[] | null;
  cards: number | null;
  burn: number;
}

export interface Odds {
  house: NamedRules;
  shoe: Shoe;
  outcome: Record<Outcome, Quantity>;
  bets: Record<
    BetName,
    { ev: Quantity; insured_ev: Quantity; variance: Quantity; ev_per_decided_coup: Quantity | null }
  >;
  insurance: { gain: Quantity; pays: boolean };
  /** `any_tie`, the ten of `named_tie` from 31 up, and a rules file's own bets by their names. */
  side_bets: Record<string, SideBet | SideBet[]>;
  /** If asked for: [noir's total − 31][rouge's total − 31]. */
  joint?: Quantity[][];
}

export interface Prison {
  house: NamedRules;
  shoe: Shoe;
  prisons: number | "stays";
  /** `worth` is null where only the estimate could be had in the time. Both are null with no prison. */
  bets: Record<
    BetName,
    { worth: Quantity | null; estimate: number | null; choice: "half" | "prison" | "either"; proven: boolean }
  >;
}

export interface Hit {
  shoe: Shoe;
  targets: number[];
  probability: Quantity;
  /** Poisson's figure, if this is his question. */
  printed: Quantity | null;
}

export interface Series {
  shoe: Shoe;
  targets: number[];
  exact: Quantity;
  replacement: Quantity;
  printed: Quantity | null;
  convergence_guaranteed: boolean;
  terms: { order: number; term: Quantity; sum: Quantity; error: Quantity; correct_digits: number | null }[];
}

/** The page's stated limits, past which the core refuses at once. */
export interface Limits {
  log_bytes: number;
  taille_entries: number;
  field_bytes: number;
  tailles: number;
  series_order: number;
  memory_bytes: number;
  seconds: number;
}

/** Each ask's request and result. The first five never solve; the others may take seconds. */
export interface Asks {
  about: { request: object; result: { version: string; limits: Limits } };
  /** Checks a house. `given` has the fields that the request or its rules file, called `name`, gave. */
  house: { request: House & { name?: string }; result: NamedHouse & { given: string[] } };
  /**
   * Reads a log, or with null starts the usual one, and makes the move if there is one. Positions come in `lang`. In a
   * `trial`, a card that does not fit is refused and does not wait. With `foresee` the worker gives no taille, but
   * solves its odds, which are about to be asked for.
   */
  taille: {
    request: { log: string | null; lang: Language; trial?: boolean; foresee?: true } & (Move | object);
    result: Taille;
  };
  /** Reads a file as the program does. The house and `lang` serve if it has no first line. */
  import: { request: { name: string; log: string; lang: Language } & House; result: Taille };
  /** Writes plain cards again in `lang`. */
  notation: { request: { text: string; notation: Language; lang: Language }; result: { text: string } };
  odds: { request: { position: Position; rules: Rules; joint?: boolean }; result: Odds };
  /** A `quick` answer is exact only if that takes about a second. */
  prison: { request: { position: Position; rules: Rules; quick?: true }; result: Prison };
  /** `targets` is one or more numbers with commas between them, as in "31,31". */
  hit: { request: { position: Position; targets: string }; result: Hit };
  series: { request: { position: Position; targets: string; order: string }; result: Series };
}

export interface Refusal extends Message {
  /**
   * "too_many" is a card that the shoe cannot hold, and "no_cards" any card after the shoe has run out. "row_over" is
   * a card for a row that has a missed card and must have ended.
   */
  kind: "input" | "wrong_type" | "limit" | "too_many" | "no_cards" | "row_over";
  /** For "too_many": the `at` of the other such cards. */
  others: string[];
}

export type Request<Ask extends keyof Asks> = { ask: Ask } & Asks[Ask]["request"];

/** After a refusal nothing has changed. */
export type Reply<Ask extends keyof Asks> = { result: Asks[Ask]["result"]; warnings: Message[] } | { refusal: Refusal };
