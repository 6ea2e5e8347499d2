// The log, and the moves that wait for the core. Both are saved before anything else happens, so no tap is lost.
import { batch, computed, signal } from "@preact/signals";
import { type Answer, type Fault, fault, isBreakdown } from "../core/answer";
import { dealer } from "../core/core";
import type { Coup, Setup, Taille } from "../core/protocol";
import { clearFeedback, refused, reportRefusal, reportSuccess, takeBackRefused } from "./feedback";
import { lineFor, type Move, UNDO } from "./move";
import { overtaken, readSave, type Save, writeSave } from "./save";
import { putAside } from "./set-aside";
import { language, rules } from "./settings";

export const save = signal<Save>({ log: null, queue: [] });
/** The core's reading of the log. */
export const taille = signal<Taille | null>(null);
export const damaged = signal<{ text: string; fault: Fault | null } | null>(null);
/** The core could not be run. Moves are still queued. */
export const breakdown = signal<Fault | null>(null);

export const isSettled = computed(() => taille.value !== null && save.value.queue.length === 0 && !overtaken.value);
export const isBlocked = computed(() => overtaken.value || damaged.value !== null);

const defaultSetup = (): Setup => ({ packs: "6", burn: "0", lang: language.value });

/** The setup for another log like this one. A shoe that was not whole packs has no number of them to pass on. */
export function currentSetup(): Setup {
  const setup = taille.value?.setup ?? defaultSetup();
  return { ...setup, packs: setup.packs || defaultSetup().packs };
}

export const hasBegun = (coup: Coup | undefined) => coup !== undefined && coup.rows.noir.entries.length > 0;

export const isBlank = ({ taille, coups }: Taille) =>
  taille === 1 && coups.every(({ rows, aside }) => rows.noir.entries.length + aside.length === 0);

const askers = new WeakMap<Move, (fault: Fault | null) => void>();
/** Counts the logs that this tab has had, so that a late answer about an earlier one is dropped. */
let generation = 0;
let working = false;

function commit(next: Save) {
  const written = writeSave(next);
  if (written) save.value = next;
  return written;
}

function takeReading(answer: Answer<"taille">) {
  const { log, queue } = save.value;
  if ("refusal" in answer) {
    if (log === null || isBreakdown(answer.refusal)) breakdown.value = answer.refusal;
    else damaged.value = { text: log, fault: answer.refusal };
    return;
  }
  // Merely opening a second tab must not write, or it would stop the first.
  save.value = { log: answer.result.log, queue };
  taille.value = answer.result;
  clearFeedback(answer.warnings);
}

function takeOutcome(move: Move, answer: Answer<"taille">) {
  const refusal = "refusal" in answer ? answer.refusal : null;
  if (refusal?.kind === "not_loaded") {
    breakdown.value = refusal;
    return;
  }
  const log = "result" in answer ? answer.result.log : save.value.log;
  if (!commit({ log, queue: save.value.queue.slice(1) })) return;
  if ("result" in answer) {
    reportSuccess(move, taille.value, answer.result, answer.warnings);
    taille.value = answer.result;
  }
  const asker = askers.get(move);
  if (asker) asker(refusal);
  else if (refusal) reportRefusal(move, refusal);
}

async function work() {
  if (working) return;
  working = true;
  while (!isBlocked.value && !breakdown.value && !isSettled.value) {
    const started = generation;
    const { log, queue } = save.value;
    const move = taille.value && queue[0];
    const line = move ? lineFor(taille.value?.keys ?? [], move) : undefined;
    if (move && line === UNDO.line && !askers.has(move) && takeBackRefused()) {
      commit({ log, queue: queue.slice(1) });
      continue;
    }
    const answer = await (log === null
      ? dealer.ask({ ask: "start", setup: defaultSetup(), rules: {} })
      : dealer.ask({ ask: "taille", log, line }));
    if (started === generation) batch(() => (move ? takeOutcome(move, answer) : takeReading(answer)));
  }
  working = false;
}

/** Queues a move. If the core refuses it, a notice says so. */
export function enter(move: Move) {
  const queued = !isBlocked.value && commit({ ...save.value, queue: [...save.value.queue, move] });
  void work();
  return queued;
}

export function enterRefusedAgain() {
  const moves = refused.value?.moves ?? [];
  refused.value = null;
  moves.forEach(enter);
}

/** Queues a line for a caller that shows the refusal itself. */
export function attempt(line: string): Promise<Fault | null> {
  return new Promise((resolve) => {
    const move = { line };
    askers.set(move, resolve);
    if (!enter(move)) resolve(fault("stopped"));
  });
}

export function openSaved() {
  const saved = readSave();
  generation++;
  batch(() => {
    taille.value = null;
    damaged.value = "damaged" in saved ? { text: saved.damaged, fault: null } : null;
    save.value = "damaged" in saved ? { log: null, queue: [] } : saved;
  });
  void work();
}

export function retry() {
  breakdown.value = null;
  void work();
}

/** Puts another log in place of this one, which is set aside. With null the core starts a default one. */
export function replaceLog(log: string | null) {
  const blank = taille.value !== null && isBlank(taille.value);
  const old = damaged.value?.text ?? (blank ? null : save.value.log);
  generation++;
  batch(() => {
    if (!commit({ log, queue: save.value.queue })) return;
    if (old !== null) void putAside(old, damaged.value ? null : rules.value);
    damaged.value = null;
    taille.value = null;
  });
  void work();
}
