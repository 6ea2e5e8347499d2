// The core's errors and warnings in a language of the page, and in the words of its forms.
import type { Message, Phrase, Place, Words } from "../core/message";
import type { Language } from "../core/protocol";
import { CAUSES } from "./causes";
import { fill, quoted, valueText } from "./causes/fill";
import type { Messages } from "./en";

const fieldName = (field: string | null, { fields }: Messages) => (fields as Record<string, string>)[field ?? ""];

/** The core joins a word or a place to what it says of it by this pattern. */
const ABOUT = "{}: {}";

const isWords = (phrase: Phrase): phrase is Words => typeof phrase === "object" && "pattern" in phrase;

const leaves = (phrase: Phrase): Phrase[] => (isWords(phrase) ? phrase.parts.flatMap(leaves) : [phrase]);

/** A word of the log that the page wrote for a count, and that the person never saw. */
const isComposed = (word: Phrase | undefined, field: string | null) =>
  field === "count" && typeof word === "string" && word.startsWith("'burn ");

function placeNames({ source, line, column, item, key }: Place, language: Language, { places }: Messages) {
  // In a box of one line, the quoted word shows the place better than a column does.
  const numbers = { line, column: line && column, item };
  const numbered = (["line", "column", "item"] as const).map(
    (part) => numbers[part] && `${places[part]} ${numbers[part]}`,
  );
  return [source, ...numbered, key && quoted(key, language)].filter(Boolean);
}

/** A message with a pattern that the catalogue lacks comes in English, and `language` says so. */
export function messageText(
  message: Message,
  language: Language,
  words: Messages,
): { text: string; language: Language } {
  const { phrase, field, place } = message;
  let lacking = false;

  function wordsText(pattern: string, parts: Phrase[]) {
    lacking ||= !CAUSES.has(pattern) && /[a-z]/i.test(pattern);
    return fill(CAUSES.get(pattern)?.[language] ?? pattern, parts, language, textOf);
  }

  function textOf(part: Phrase): string {
    if (typeof part === "string") return valueText(part, language);
    if (isWords(part)) {
      const [subject = "", said = ""] = part.parts;
      const bare = part.pattern === ABOUT && (isComposed(subject, field) || textOf(subject) === "");
      return bare ? textOf(said) : wordsText(part.pattern, part.parts);
    }
    // A second place with no file is a line of the log that the page keeps out of sight.
    if ("line" in part) return placeNames(part.source ? part : { ...part, line: null }, language, words).join(", ");
    return part.words ? wordsText(part.words, []) : quoted(fieldName(part.field, words) ?? part.field ?? "", language);
  }

  const named = leaves(phrase).some((leaf) => typeof leaf === "object" && "field" in leaf && leaf.field === field);
  const label = place.source || named ? undefined : fieldName(field, words);
  const where = [label ?? [], placeNames(place, language, words)].flat().join(", ");
  const text = (where && where + words.places.colon) + textOf(phrase);
  return lacking && language !== "en" ? messageText(message, "en", words) : { text, language };
}
