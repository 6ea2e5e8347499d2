import { signal } from "@preact/signals";
import { readSlot, writeSlot } from "./storage";

/** The last log that was replaced, or the damaged text that was given up. It can still be downloaded. */
export const setAside = signal(readSlot("set-aside"));
export const unsavedSetAside = signal(false);

export function putAside(text: string) {
  setAside.value = text;
  unsavedSetAside.value = !writeSlot("set-aside", text);
}
