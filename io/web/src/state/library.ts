// The tailles among the stored items, and which of them is open.
import { computed } from "@preact/signals";
import type { House, Kept, Move, Summary } from "../core/protocol";
import { savedHouse } from "./settings";
import { change, isRecord, type Items, items } from "./storage";

export interface Saved {
  /** When its first card came, in milliseconds. */
  date: number;
  /** Null until the core has started one. */
  log: string | null;
  /** Null until the core has read the log. */
  summary: Summary | null;
  /** The moves that the core has yet to make. */
  queue: Move[];

  /** The taille whose shuffle began this one. */
  follows?: string;
}

export const OPEN = "open";
/** The taille that was being dealt, while another is open. */
export const IN_PLAY = "in play";
const TAILLE = "taille ";

export const newId = () => TAILLE + crypto.getRandomValues(new Uint32Array(2)).join("-");

export const unread = (log: string | null, date: number, queue: Move[] = []): Saved => ({
  date,
  log,
  summary: null,
  queue,
});

export const isSaved = (value: unknown): value is Saved =>
  isRecord(value) &&
  (typeof value.log === "string" || value.log === null) &&
  Array.isArray(value.queue) &&
  value.queue.every(isRecord) &&
  Number.isFinite(value.date);

/** Anything else under that key becomes a log that the core refuses, which can still be downloaded. */
export function savedIn(all: ReadonlyMap<string, unknown>, id: string): Saved | undefined {
  const value = all.get(id);
  return value === undefined || isSaved(value) ? value : unread(JSON.stringify(value), 0);
}

export const openIdIn = (all: ReadonlyMap<string, unknown>) => String(all.get(OPEN));

const idsIn = (all: ReadonlyMap<string, unknown>) => [...all.keys()].filter((key) => key.startsWith(TAILLE));

/** The latest first. */
export const library = computed(() =>
  idsIn(items.value)
    .map((id) => ({ id, ...savedIn(items.value, id)! }))
    .sort((a, b) => b.date - a.date),
);

export const openId = computed(() => openIdIn(items.value));
export const saved = computed(() => savedIn(items.value, openId.value));

export const isAside = computed(() => items.value.has(IN_PLAY));

const inPlayIn = (all: Items) => String(all.get(all.has(IN_PLAY) ? IN_PLAY : OPEN));

function forgetIfUnused(all: Items, id: string) {
  const left = savedIn(all, id);
  if (left?.summary?.blank && left.queue.length === 0 && !left.log?.trim().includes("\n")) all.delete(id);
}

/** Looking at a taille does not put it in play. */
export function openIn(all: Items, id: string) {
  const inPlay = inPlayIn(all);
  if (inPlay === id) all.delete(IN_PLAY);
  else all.set(IN_PLAY, inPlay);
  all.set(OPEN, id);
}

function putInPlay(all: Items, id: string) {
  forgetIfUnused(all, inPlayIn(all));
  all.set(OPEN, id).delete(IN_PLAY);
}

export const openTaille = (id: string) => change((all) => all.has(id) && openIn(all, id));
export const backToPlay = () => change((all) => openIn(all, inPlayIn(all)));
export const playOpen = () => change((all) => all.has(IN_PLAY) && putInPlay(all, openIdIn(all)));

/** Adds an empty taille, and puts it in play. */
export function starting(house: Partial<House> | null) {
  const queue: Move[] = house ? [{ house: true, shoe: house.shoe, rules: house.rules ?? {} }] : [];
  const [id, taille] = [newId(), unread(null, Date.now(), queue)];
  return (all: Items) => putInPlay(all.set(id, taille), id);
}

/** Adds tailles, in order, and opens the last. On a page that has had no card, that one comes into play. */
export function addTailles(tailles: Kept[], date: number) {
  const added = tailles.map(({ log, summary }, i) => [newId(), { ...unread(log, date + i), summary }] as const);
  return change((all) => {
    const isNew = idsIn(all).length === 1 && savedIn(all, openIdIn(all))?.summary?.blank;
    for (const [id, taille] of added) all.set(id, taille);
    (isNew ? putInPlay : openIn)(all, added.at(-1)![0]);
  });
}

/** Even of a taille that cannot be read. */
export const houseOf = (taille: Saved | undefined) =>
  taille?.queue.findLast((move) => "house" in move) ?? taille?.summary?.house ?? savedHouse.value;

/** In place of the taille in play comes an empty one with its house. */
export function deleteTaille(id: string) {
  const start = starting(houseOf(savedIn(items.value, id)));
  return change((all) => {
    all.delete(id);
    if (all.get(IN_PLAY) === id) all.delete(IN_PLAY);
    if (openIdIn(all) !== id) return;
    if (all.has(IN_PLAY)) openIn(all, inPlayIn(all));
    else start(all);
  });
}
