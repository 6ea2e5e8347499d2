// The core's errors and warnings, as `io/report/formats/message_data.cpp` gives them.

/** A field of a request, which the message may call by other words. */
interface Setting {
  field: string | null;
  words: string | null;
}

export interface Place {
  source: string | null;
  line: number | null;
  column: number | null;
  item: number | null;
  key: string | null;
}

/** The pattern is in English, with {} for each part. It is the same whatever they are. */
export interface Words {
  pattern: string;
  parts: Phrase[];
}

/** A string is a number or a person's own text. */
export type Phrase = string | Words | Setting | Place;

export interface Message {
  /** The one at fault, such as "seen". */
  field: string | null;
  place: Place;
  phrase: Phrase;
  /** All of it, in the core's English. */
  message: string;
}
