// The saved taille. A tab writes only over the text that it last saw, so it cannot undo another tab's work. That needs
// no lock, which insecure origins lack and which a sleeping tab would keep.
import { signal } from "@preact/signals";
import { isMove, type Move } from "./move";
import { parseRecord, readSlot, storageKey, writeSlot } from "./storage";

export interface Save {
  /** Null until the core has started one. */
  log: string | null;
  queue: Move[];
}

/** Another tab has changed the taille since this one read it. */
export const overtaken = signal(false);
export const unsaved = signal(false);

let lastSeen: string | null = null;

export function readSave(): Save | { damaged: string } {
  lastSeen = readSlot("taille");
  overtaken.value = false;
  if (lastSeen === null) return { log: null, queue: [] };
  const { log, queue } = parseRecord(lastSeen) ?? {};
  const sound = (typeof log === "string" || log === null) && Array.isArray(queue) && queue.every(isMove);
  return sound ? { log, queue } : { damaged: lastSeen };
}

function lookForOtherTabs() {
  const stored = readSlot("taille");
  // If the storage was cleared, there is nothing to overwrite.
  if (stored !== null && stored !== lastSeen) overtaken.value = true;
}

/** False if another tab has got there first. */
export function writeSave(save: Save): boolean {
  lookForOtherTabs();
  if (overtaken.value) return false;
  const text = JSON.stringify(save);
  unsaved.value = !writeSlot("taille", text);
  if (!unsaved.value) lastSeen = text;
  return true;
}

export function watchOtherTabs() {
  addEventListener("storage", ({ key }) => {
    if (key === storageKey("taille")) lookForOtherTabs();
  });
  // A page that comes back from the browser's history has missed those events.
  addEventListener("pageshow", lookForOtherTabs);
}
