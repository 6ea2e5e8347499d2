// What the page asks of the C++ core in `io/web/bridge`, and what it answers. Each call stands alone: one JSON
// request goes in and one JSON reply comes out. Results have the fields of the program's `--format json`.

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
  prisons?: string;
  /** A house's own side bets, as a log's first line gives them. Those of a rules file replace them. */
  "side-bets"?: string;
  /** The text of a rules file, which the other fields override. Its packs and burn are not used. */
  file?: string;
}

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

/** How a new log starts. */
export interface Setup {
  packs: string;
  burn: string;
  lang: Language;
}

export interface Card {
  /** 1 for an ace, up to 11, 12 and 13 for the jack, queen and king; 14 for any card worth ten. */
  rank: number;
  colour: Colour | null;
  suit: "spades" | "hearts" | "diamonds" | "clubs" | null;
}

/** One thing that was entered in the taille. */
export interface Entry {
  kind: "card" | "missed" | "burn" | "shown_burn" | "row_end" | "coup_start";
  /** Its address in a repair, as in `fix ${at} ${word}`. `-` for the word removes it, and two words insert one. */
  at: string;
  /** As `history` numbers it; null for a row's end and a coup's start. */
  number: number | null;
  /** What enters it again. */
  word: string;
  card: Card | null;
  /** Of missed or burned cards. */
  copies: number;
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

export interface Key {
  value: number;
  colour: Colour;
  /** The line that enters this card. */
  word: string;
  /** Cards of this kind not yet seen; null with endless packs. It is only the most possible unless `certain`. */
  left: number | null;
  certain: boolean;
}

export interface Taille {
  /** The whole log after the request. The page keeps this text and nothing else of the taille. */
  log: string;
  setup: Setup;
  /** The rules that the log's first line names. */
  rules: Rules;
  taille: number;
  coups: Coup[];
  next_row: Row;
  /** The cards not yet seen; `burn` of them will never be dealt. Null with endless packs. */
  cards_left: number | null;
  burn: number;
  /** Black from ace to ten, then red. */
  keys: Key[];
  /** Null while a missed card hides a row, which then has no odds and ends only with the line `/`. */
  position: Position | null;
  /** Prison advice applies now. */
  after_refait: boolean;
  can_undo: boolean;
  /** What the line did, in the log's words. */
  undone: string[];
  fixed: { at: string; was: string; now: string }[];
  /** The line was a `?` between coups, which counts as burned. */
  burned_unseen: boolean;
}

export interface SideBet {
  ev: Quantity;
  variance: Quantity;
  wins: Quantity;
}

export interface Shoe {
  counts: number[] | null;
  cards: number | null;
  burn: number;
}

export interface Odds {
  shoe: Shoe;
  rows: Record<Row, { cards: string[]; total: number }>;
  outcome: Record<Outcome, Quantity>;
  bets: Record<
    BetName,
    { ev: Quantity; insured_ev: Quantity; variance: Quantity; ev_per_decided_coup: Quantity | null }
  >;
  insurance: { premium: Quantity; returned: string; gain: Quantity; pays: boolean };
  /** `any_tie`, the ten of `named_tie` from 31 up, and a rules file's own bets by their names. */
  side_bets: Record<string, SideBet | SideBet[]>;
  /** If asked for: [noir's total − 31][rouge's total − 31]. */
  joint?: Quantity[][];
  totals?: Record<Row, Quantity[]>;
}

export interface Prison {
  prisons: number | "stays";
  /** `worth` is null where only the estimate could be had in a second. */
  bets: Record<
    BetName,
    { worth: Quantity | null; estimate: number; choice: "half" | "prison" | "either"; proven: boolean }
  >;
}

export interface Hit {
  shoe: Shoe;
  targets: number[];
  probability: Quantity;
}

export interface Series {
  shoe: Shoe;
  targets: number[];
  exact: Quantity;
  replacement: Quantity;
  convergence_guaranteed: boolean;
  terms: { order: number; term: Quantity; sum: Quantity; error: Quantity; correct_digits: number | null }[];
}

/** The page's stated limits, past which the core refuses at once. */
export interface Limits {
  log_bytes: number;
  taille_entries: number;
  field_bytes: number;
  target: number;
  series_order: number;
  memory_bytes: number;
  seconds: number;
}

/** Each ask's request and result. The first seven never solve; the others may take seconds. */
export interface Asks {
  about: { request: object; result: { version: string; limits: Limits } };
  /** Starts a log. */
  start: { request: { setup: Setup; rules: Rules }; result: Taille };
  /** Reads the log and carries out a line of `refait track`, if one is given: cards, `undo`, `fix …` and so on. */
  taille: { request: { log: string; line?: string }; result: Taille };
  /** Reads a file as the program does. The setup serves if the file's first line names none. */
  import: { request: { name: string; log: string; setup: Setup }; result: Taille };
  /** The log, with these rules in its first line. */
  export: { request: { log: string; rules: Rules }; result: { log: string } };
  /** Checks the rules. */
  rules: { request: { rules: Rules }; result: object };
  odds: { request: { position: Position; rules: Rules; joint?: boolean }; result: Odds };
  prison: { request: { position: Position; rules: Rules }; result: Prison };
  /** `targets` is one or more numbers with commas between them, as in "31,31". */
  hit: { request: { position: Position; targets: string }; result: Hit };
  series: { request: { position: Position; targets: string; order: string }; result: Series };
}

/** A field of a request, perhaps with a value to give it, or another request. */
export interface Setting {
  field: string | null;
  value: string | null;
  request: string | null;
  words: string | null;
}

/** An error or a warning. */
export interface Message {
  /** The one at fault, such as "seen". */
  field: string | null;
  place: { source: string | null; line: number | null; column: number | null; item: number | null; key: string | null };
  /** In English, with {} for each of the values. It is the same whatever they are. */
  cause: string;
  values: (string | Setting)[];
  remedy: Setting | null;
  /** All of it, in English. */
  message: string;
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
export type Reply<Ask extends keyof Asks> =
  | { result: Asks[Ask]["result"]; warnings: Message[] }
  | { refusal: Refusal };

/** The default export of `generated/core.js`, which starts an instance of `core.wasm`. */
export type LoadCore = (options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => unknown): unknown;
}) => Promise<{ call(request: string): string }>;
