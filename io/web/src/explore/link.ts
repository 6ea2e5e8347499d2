// A question for Explore, as the hash carries it: "#explore?packs=1&seen=Kh+9s&ask=hit&targets=31,31".
import type { Position, Rules } from "../core/protocol";
import { isLanguage, isRules, rules } from "../state/settings";
import { parseRecord } from "../state/storage";

const POSITION_FIELDS = ["packs", "start", "seen", "counts", "remaining", "burn", "noir", "rouge", "lang"] as const;
const FIELDS = [...POSITION_FIELDS, "ask", "targets", "order", "house"] as const;
const ASKS = ["odds", "hit", "series", "prison"] as const;

export type Question = Position & { ask?: (typeof ASKS)[number]; targets?: string; order?: string; house?: string };

export const DEFAULT_TARGETS = "31,31";
export const DEFAULT_ORDER = "6";

const filled = (question: Question, fields: readonly (keyof Question)[]) =>
  fields.flatMap((field) => {
    const value = question[field];
    return value?.trim() ? [[field, value]] : [];
  });

export const positionOf = (question: Question) => Object.fromEntries(filled(question, POSITION_FIELDS)) as Position;

/** Those of the link, or else of Settings. */
export function rulesOf({ house }: Question): Rules {
  const linked = house === undefined ? null : parseRecord(house);
  return isRules(linked) ? linked : rules.value;
}

export function linkTo(question: Question) {
  const valuesBets = question.ask !== "hit" && question.ask !== "series";
  const house = valuesBets ? JSON.stringify(rulesOf(question)) : undefined;
  return `#explore?${new URLSearchParams(filled({ ...question, house }, FIELDS)).toString().replaceAll("%2C", ",")}`;
}

function isUnderstood(field: string, value: string) {
  if (field === "lang") return isLanguage(value);
  if (field === "house") return isRules(parseRecord(value));
  if (field === "ask") return ASKS.some((ask) => ask === value);
  return FIELDS.some((known) => known === field);
}

/** The values are left for the core to judge. `strays` are the parts that mean nothing here, or come twice. */
export function readLink(query: string): { question: Question; strays: string[] } {
  const question: Record<string, string> = {};
  const strays: string[] = [];
  for (const [field, value] of new URLSearchParams(query)) {
    if (isUnderstood(field, value) && !(field in question)) question[field] = value;
    else strays.push(`${field}=${value}`);
  }
  return { question, strays };
}
