// What the page has to say about the moves that were carried out.
import { signal } from "@preact/signals";
import type { Fault } from "../core/answer";
import type { Message, Taille } from "../core/protocol";
import { isFace, type Move } from "./move";

interface Refused {
  moves: Move[];
  fault: Fault;
  /** How many of the moves came after the last one that went in. */
  latest: number;
  /** Another card has gone in, so one with the same face may be a new card. */
  passed: boolean;
}

/** These stay through later taps, since at dealing pace nobody looks up after each one. */
export const refused = signal<Refused | null>(null);
export const warnings = signal<Message[]>([]);

let knownWarnings: Message[] = [];

export const isAmong = (list: Message[], one: Message) => list.some(({ message }) => message === one.message);

function setRefused(next: Refused) {
  refused.value = next.moves.length > 0 ? next : null;
}

export function reportRefusal(move: Move, fault: Fault) {
  const { moves = [], latest = 0, passed = false } = refused.value ?? {};
  setRefused({ moves: [...moves, move], fault, latest: latest + 1, passed });
  if ("vibrate" in navigator) navigator.vibrate([60, 40, 60]);
}

/** Forgets the last tap if it was refused, and says whether it was. */
export function takeBackRefused() {
  const now = refused.value;
  if (!now?.latest) return false;
  setRefused({ ...now, moves: now.moves.slice(0, -1), latest: now.latest - 1 });
  return true;
}

/** A refused move that has now gone in needs no more notice. */
function forgive(now: Refused, move: Move): Refused {
  const same = now.moves.findIndex((other) => JSON.stringify(other) === JSON.stringify(move));
  const again = !isFace(move) || now.fault.kind === "too_many" ? same >= 0 : same === 0 && !now.passed;
  const moves = now.moves.filter((_, i) => !again || i !== same);
  return { ...now, moves, latest: 0, passed: now.passed || (isFace(move) && !again) };
}

export function reportSuccess(move: Move, before: Taille | null, taille: Taille, all: Message[]) {
  // Reading a log repeats all its warnings, so only the new ones are shown.
  warnings.value = all.filter((warning) => !isAmong(knownWarnings, warning) || isAmong(warnings.value, warning));
  knownWarnings = all;
  if (!refused.value) return;
  const rest = forgive(refused.value, move);
  // The cards have other numbers now, but the refused one has still not been entered.
  const renumbered = taille.fixed.length > 0 || taille.undone.length > 0 || taille.taille !== before?.taille;
  setRefused(renumbered ? { ...rest, fault: { ...rest.fault, others: [] } } : rest);
}

export function clearFeedback(known: Message[] = []) {
  refused.value = null;
  warnings.value = [];
  knownWarnings = known;
}
