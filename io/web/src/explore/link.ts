// A question for Explore, as the hash carries it: "#explore?packs=1&seen=Kh+9s&ask=hit&targets=31,31".
import type { Position } from "../core/protocol";
import { isLanguage } from "../state/settings";

const POSITION_FIELDS = ["packs", "start", "seen", "counts", "remaining", "burn", "noir", "rouge", "lang"] as const;
const FIELDS = [...POSITION_FIELDS, "ask", "targets", "order"] as const;
const ASKS = ["odds", "hit", "series", "prison"] as const;

export type Question = Position & { ask?: (typeof ASKS)[number]; targets?: string; order?: string };

export const DEFAULT_TARGETS = "31,31";
export const DEFAULT_ORDER = "6";

const filled = (question: Question, fields: readonly (keyof Question)[]) =>
  fields.flatMap((field) => {
    const value = question[field];
    return value?.trim() ? [[field, value]] : [];
  });

export const positionOf = (question: Question) => Object.fromEntries(filled(question, POSITION_FIELDS)) as Position;

export const linkTo = (question: Question) =>
  `#explore?${new URLSearchParams(filled(question, FIELDS)).toString().replaceAll("%2C", ",")}`;

function isUnderstood(field: string, value: string) {
  if (field === "lang") return isLanguage(value);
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
