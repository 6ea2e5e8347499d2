// What the page has to say about the moves that were carried out.
import { signal } from "@preact/signals";
import type { Fault } from "../core/answer";
import type { Taille } from "../core/protocol";
import type { Move } from "./move";

/** These stay through later taps, since at dealing pace nobody looks up after each one. */
export const refused = signal<{ moves: Move[]; fault: Fault } | null>(null);
export const warnings = signal<string[]>([]);

let knownWarnings: string[] = [];

export function reportRefusal(move: Move, fault: Fault) {
  refused.value = { moves: [...(refused.value?.moves ?? []), move], fault };
  if ("vibrate" in navigator) navigator.vibrate([60, 40, 60]);
}

/** A refused move that has now gone in needs no more notice. */
function forgive(move: Move) {
  if (!refused.value) return;
  const { moves, fault } = refused.value;
  const same = moves.findIndex((other) => JSON.stringify(other) === JSON.stringify(move));
  const rest = moves.filter((_, i) => i !== same);
  refused.value = rest.length > 0 ? { moves: rest, fault } : null;
}

/** Reading a log repeats all its warnings, so only the new ones are shown. */
export function reportSuccess(move: Move, taille: Taille, all: string[]) {
  forgive(move);
  warnings.value = all.filter((warning) => !knownWarnings.includes(warning) || warnings.value.includes(warning));
  knownWarnings = all;
  const repaired = taille.fixed.length > 0 || taille.undone.length > 0;
  // A repair may move the other cards, but the refused one has still not been entered.
  if (repaired && refused.value) refused.value = { ...refused.value, fault: { ...refused.value.fault, others: [] } };
}

export function clearFeedback(known: string[] = []) {
  refused.value = null;
  warnings.value = [];
  knownWarnings = known;
}
