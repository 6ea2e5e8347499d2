// Takes the saved moves to the dealer one by one, and saves its answers. A move is on the disk before it shows.
import { batch, computed, effect, signal } from "@preact/signals";
import { type Answer, type Fault, faultOf, isBreakdown } from "../core/answer";
import { dealer, tries } from "../core/core";
import type { Message } from "../core/message";
import type { Coup, House, Language, Move, Taille } from "../core/protocol";
import { tableSolver } from "../core/solver";
import { askOnceToKeep } from "../device/lasting";
import { IN_PLAY, library, newId, OPEN, openId, openIdIn, openIn, type Saved, saved, savedIn, unread } from "./library";
import { language, savedHouse, unusedSettings } from "./settings";
import { change, type Items, items, written } from "./storage";

export const UNDO = { line: "undo" };
export const SHUFFLE = { line: "shuffle" };

const reading = signal<{ id: string; lang: Language; taille: Taille } | null>(null);
/** By taille: the logs that the core refuses. */
const refusedLogs = signal<ReadonlyMap<string, Fault>>(new Map());

/** The core's latest reading of the open taille. */
export const taille = computed(() => (reading.value?.id === openId.value ? reading.value.taille : null));
export const house = computed(() => saved.value?.summary?.house ?? null);
export const damage = computed(() => refusedLogs.value.get(openId.value) ?? null);
/** For questions that are not about the taille. Null until the core has read it. */
export const houseInForce = computed<House | null>(
  () => house.value ?? (damage.value && (savedHouse.value ?? { shoe: {}, rules: {} })),
);
export const isDamaged = (id: string) => refusedLogs.value.has(id);
/** The core could not be run. Moves are still saved. */
export const breakdown = signal<Fault | null>(null);
/** A move that could neither be made nor wait. */
export const dropped = signal<Fault | null>(null);
export const warnings = signal<Message[]>([]);

/** The reading is of the saved log, and no move is on its way. */
export const isSettled = computed(
  () =>
    saved.value?.queue.length === 0 && taille.value?.log === saved.value.log && reading.value?.lang === language.value,
);

export const hasBegun = (coup: Coup | undefined) => coup !== undefined && coup.rows.noir.entries.length > 0;

export const entriesOf = ({ aside, rows }: Coup) => [...aside, ...rows.noir.entries, ...rows.rouge.entries];

/** Edits a taille as it now stands, unless another tab has made the move first. */
const unlessOvertaken = (id: string, asked: Saved, edit: (all: Items, now: Saved) => unknown) =>
  void change((all) => {
    const now = savedIn(all, id);
    const [move] = asked.queue;
    if (now?.log === asked.log && (!move || JSON.stringify(now.queue[0]) === JSON.stringify(move))) edit(all, now);
  });

function keepAnswer(id: string, asked: Saved, result: Taille) {
  const move = asked.queue[0];
  const tailles = [...result.earlier, result];
  const ids = tailles.map((_, i) => (i === 0 ? id : newId()));
  const start = move && !("house" in move) ? Date.now() : asked.date;
  unlessOvertaken(id, asked, (all, now) => {
    tailles.forEach(({ log, summary }, i) => {
      const queue = i === tailles.length - 1 ? now.queue.slice(move ? 1 : 0) : [];
      const before = i === 0 ? now : { ...unread(log, start + i), follows: ids[i - 1] };
      all.set(ids[i]!, { ...before, log, summary, queue });
    });
    if (tailles.length === 1) return;
    for (const key of [OPEN, IN_PLAY]) if (all.get(key) === id) all.set(key, ids.at(-1));
    // A shuffle at the table begins the taille in play.
    if (move && openIdIn(all) === ids.at(-1)) all.delete(IN_PLAY);
  });
  return ids.at(-1)!;
}

/** Opens the taille before it, which gets the later moves. Nothing is erased, in case it was one Undo too many. */
const undoShuffle = (id: string, asked: Saved, previous: string) =>
  unlessOvertaken(id, asked, (all, now) => {
    const before = savedIn(all, previous);
    if (!before) return all.set(id, { ...now, follows: undefined });
    all.set(previous, { ...before, queue: [...before.queue, ...now.queue.slice(1)] }).set(id, { ...now, queue: [] });
    return openIdIn(all) === id && openIn(all, previous);
  });

function show(id: string, lang: Language, answer: Extract<Answer<"taille">, { result: unknown }>) {
  if (id !== openId.value) return;
  // Reading a log repeats its warnings.
  if (reading.value?.id !== id) warnings.value = answer.warnings;
  const wait = answer.result.waiting.length > (taille.value?.waiting.length ?? Infinity);
  if (wait && "vibrate" in navigator) navigator.vibrate([60, 40, 60]);
  reading.value = { id, lang, taille: answer.result };
}

function drop(id: string, asked: Saved, move: Move, refusal: Fault) {
  unlessOvertaken(id, asked, (all, now) => all.set(id, { ...now, queue: now.queue.slice(1) }));
  // Only the rules of an earlier version come with no shoe.
  if ("house" in move && !move.shoe) unusedSettings.set(JSON.stringify(move.rules));
  else dropped.value = refusal;
}

async function step(id: string, asked: Saved) {
  const [move] = asked.queue;
  const isUndo = move && "line" in move && move.line === UNDO.line;
  if (isUndo && asked.summary?.blank && asked.follows) return undoShuffle(id, asked, asked.follows);
  const request = { ask: "taille" as const, log: asked.log, lang: language.value };
  const [answer] = await Promise.all([dealer.ask({ ...request, ...move }), written()]);
  if ("result" in answer) {
    const { log, summary } = answer.result;
    // Merely reading a taille writes nothing.
    const isNews = move || log !== asked.log || JSON.stringify(summary) !== JSON.stringify(asked.summary);
    return batch(() => show(isNews ? keepAnswer(id, asked, answer.result) : id, request.lang, answer));
  }
  const { refusal } = answer;
  const ofLog = move && !isBreakdown(refusal) ? faultOf(await dealer.ask(request)) : refusal;
  if (ofLog && isBreakdown(ofLog)) breakdown.value = ofLog;
  else if (ofLog) refusedLogs.value = new Map(refusedLogs.value).set(id, ofLog);
  else if (move) drop(id, asked, move, refusal);
}

/** The open taille comes first. Another has work left if it was migrated, or closed while the core was loading. */
const nextToRead = computed(() => {
  if (breakdown.value) return null;
  if (saved.value && !isSettled.value && !damage.value) return openId.value;
  const unfinished = library.value.filter(({ summary, queue }) => !summary || queue.length > 0);
  return unfinished.find(({ id }) => id !== openId.value && !isDamaged(id))?.id ?? null;
});

let working: Promise<void> | null = null;

async function work() {
  for (let id = nextToRead.value; id !== null; id = nextToRead.value) await step(id, savedIn(items.value, id)!);
  working = null;
}

/** The moves that are on the disk, and wait for the core. */
export const queued = signal(0);

export function startDealing() {
  effect(() => {
    if (nextToRead.value !== null) working ??= Promise.resolve().then(work);
  });
  effect(() => {
    const moves = saved.value?.queue.length ?? 0;
    void written().then(() => (queued.value = moves));
  });
}

/** Gives the odds after a move a head start. */
export function foresee(move: Move) {
  if (isSettled.value) tableSolver.foresee({ ask: "taille", log: saved.value!.log, lang: language.value, ...move });
}

/** Saves a move for the open taille. */
export function enter(move: Move) {
  const [date, seen] = [Date.now(), openId.value];
  const mayBeShuffled = saved.value?.queue.length !== 0;
  dropped.value = null;
  askOnceToKeep();
  foresee(move);
  return change((all) => {
    // By the time that this is stored, another tab may have opened another taille, or made the moves before this one.
    const open = openIdIn(all);
    const id = !all.has(seen) || (mayBeShuffled && savedIn(all, open)?.follows === seen) ? open : seen;
    const now = savedIn(all, id);
    const isFirst = now?.summary?.blank && now.queue.length === 0;
    if (now) all.set(id, { ...now, date: isFirst ? date : now.date, queue: [...now.queue, move] });
  });
}

/** For a caller that shows the refusal itself: enters a move only if all of it can be made. */
export async function attempt(move: Move): Promise<Fault | null> {
  await working;
  const log = saved.value?.log ?? null;
  const trial = { ask: "taille" as const, log, lang: language.value, trial: true, ...move };
  const refusal = breakdown.value ?? faultOf(await dealer.ask(trial));
  if (refusal) return refusal;
  await enter(move);
  await working;
  await written();
  return null;
}

export function retry() {
  batch(() => {
    breakdown.value = null;
    tries.value++;
  });
}
