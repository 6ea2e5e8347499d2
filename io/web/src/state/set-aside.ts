import { signal } from "@preact/signals";
import { resultOf } from "../core/answer";
import { dealer } from "../core/core";
import type { Rules } from "../core/protocol";
import { readSlot, writeSlot } from "./storage";

/** The last log that was replaced, or the damaged text that was given up. It can still be downloaded. */
export const setAside = signal(readSlot("set-aside"));
export const unsavedSetAside = signal(false);

function keep(text: string) {
  setAside.value = text;
  unsavedSetAside.value = !writeSlot("set-aside", text);
}

/** The text is kept at once. Its rules follow, since the next log may bring others. */
export async function putAside(log: string, rules: Rules | null) {
  keep(log);
  const withRules = rules && resultOf(await dealer.ask({ ask: "export", log, rules }));
  if (withRules && setAside.value === log) keep(withRules.log);
}
