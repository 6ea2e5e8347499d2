// Version 1 kept one log, the log before it and the settings in localStorage. That is read once, and left as it is,
// since a copy of the page in another folder may still need it.
import type { Move } from "../core/protocol";
import { isSaved, newId, OPEN, unread } from "./library";
import { isLanguage, isRules, isTheme, language, rulesText, theme, unusedSettings } from "./settings";
import { type Edit, parseRecord } from "./storage";

function readSlot(slot: string) {
  try {
    return localStorage.getItem(`refait.${slot}`);
  } catch {
    return null; // storage is blocked
  }
}

function settingsOf(text: string | null): { found: [string, unknown][]; moves: Move[] } {
  const old = text === null ? { rules: {} } : parseRecord(text);
  if (!old || !isRules(old.rules)) return { found: [[unusedSettings.key, text]], moves: [] };
  const found: [string, unknown][] = [];
  if (isLanguage(old.language)) found.push([language.key, old.language]);
  if (isTheme(old.theme)) found.push([theme.key, old.theme]);
  if (old.rules.file) found.push([rulesText.key, old.rules.file]);
  // A bare 1 was the whole stake.
  const rules = /^\s*1([.,]0*)?\s*$/.test(old.rules.premium ?? "") ? { ...old.rules, premium: "100%" } : old.rules;
  return { found, moves: text === null ? [] : [{ house: true, rules }] };
}

function tailleOf(text: string | null, moves: Move[], date: number) {
  const old = { ...parseRecord(text ?? ""), date };
  return isSaved(old) ? unread(old.log, date, [...moves, ...old.queue]) : unread(text, date, moves);
}

/** Fills storage that is still empty: with what version 1 saved, or else with one empty taille. */
export function firstItems(): Edit {
  const { found, moves } = settingsOf(readSlot("settings"));
  const [id, now] = [newId(), Date.now()];
  found.push([id, tailleOf(readSlot("taille"), moves, now)], [OPEN, id]);
  const previous = readSlot("set-aside");
  // Its tailles must come first, and each is dated a millisecond after the one before.
  if (previous !== null) found.push([newId(), unread(previous, now - 1000)]);
  return (all) => all.has(OPEN) || found.forEach(([key, value]) => all.set(key, value));
}
