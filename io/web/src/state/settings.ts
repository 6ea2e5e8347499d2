import { computed, signal } from "@preact/signals";
import type { Language, Rules } from "../core/protocol";
import { isRecord, parseRecord, readSlot, storageKey, writeSlot } from "./storage";

export const LANGUAGES = { en: "English", fr: "Français", it: "Italiano" } satisfies Record<Language, string>;
export const THEMES = ["system", "light", "dark"] as const;

interface Settings {
  language: Language;
  theme: (typeof THEMES)[number];
  rules: Rules;
}

export const isLanguage = (name: unknown): name is Language =>
  typeof name === "string" && Object.hasOwn(LANGUAGES, name);

export const isRules = (rules: unknown): rules is Rules =>
  isRecord(rules) && Object.values(rules).every((rule) => typeof rule === "string");

const isSettings = (saved: unknown): saved is Settings =>
  isRecord(saved) && isLanguage(saved.language) && THEMES.some((theme) => theme === saved.theme) && isRules(saved.rules);

/** Saved settings that could not be read. */
export const damagedSettings = signal<string | null>(null);
export const unsavedSettings = signal(false);

function read(): Settings {
  const text = readSlot("settings");
  const saved = text === null ? null : parseRecord(text);
  if (isSettings(saved)) return saved;
  damagedSettings.value = text;
  const language = navigator.languages.map((tag) => tag.slice(0, 2)).find(isLanguage) ?? "en";
  return { language, theme: "system", rules: {} };
}

export const settings = signal(read());
export const language = computed(() => settings.value.language);
export const rules = computed(() => settings.value.rules);

export function changeSettings(change: Partial<Settings>) {
  settings.value = { ...settings.value, ...change };
  unsavedSettings.value = !writeSlot("settings", JSON.stringify(settings.value));
}

export function followOtherTabs() {
  addEventListener("storage", ({ key }) => {
    if (key === storageKey("settings")) settings.value = read();
  });
}
