// Fills a pattern of the catalogue, by the grammar and typography of its language.
import type { Phrase } from "../../core/message";
import type { Language } from "../../core/protocol";
import { CAUSES } from ".";

export const quoted = (text: string, language: Language) =>
  ({ en: `“${text}”`, fr: `«\u00A0${text}\u00A0»`, it: `«${text}»` })[language];

const unbreakable = (french: string) =>
  french.replace(/ ?([;:])(?= |$)| ([»%])/g, "\u00A0$1$2").replaceAll("« ", "«\u00A0");

const isFeminine = (phrase: Phrase): boolean =>
  typeof phrase === "object" &&
  "pattern" in phrase &&
  (CAUSES.get(phrase.pattern)?.feminine ?? phrase.parts.some(isFeminine));

/** A number, or a person's own text, which the core puts in straight quotes. */
export function valueText(value: string, language: Language) {
  if (language !== "en" && /^'.*'$/s.test(value)) return quoted(value.slice(1, -1), language);
  if (!/^(0|[1-9]\d*)(\.\d+)?(e\+\d+)?$/.test(value)) return value;
  if (Number(value) >= 1e4 && Number(value) < 1e15) return Number(value).toLocaleString(language);
  return language === "en" ? value : value.replace(".", ",");
}

/** In one pass, so that braces in a part stay text. */
export function fill(pattern: string, parts: Phrase[], language: Language, textOf: (part: Phrase) => string) {
  let next = 0;
  return (language === "fr" ? unbreakable(pattern) : pattern).replace(
    /\{(?:@([\w-]+)|(-?\d*)(?:([#~])(.*?)\|(.*?))?)\}/g,
    (_, field: string | undefined, number: string, choice: string | undefined, first: string, second: string) => {
      if (field) return textOf({ field, words: null });
      const part = parts[number ? Number(number) - 1 : next++];
      if (part === undefined) return "";
      if (choice === "#") return new Intl.PluralRules(language).select(Number(part)) === "one" ? first : second;
      if (choice === "~") return isFeminine(part) ? second : first;
      return textOf(part);
    },
  );
}
