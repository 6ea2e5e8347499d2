// A browser may forbid storage or run out of it. Either way it throws.

type Slot = "taille" | "settings" | "set-aside";

export const storageKey = (slot: Slot) => `refait.${slot}`;

export function readSlot(slot: Slot): string | null {
  try {
    return localStorage.getItem(storageKey(slot));
  } catch {
    return null;
  }
}

export function writeSlot(slot: Slot, text: string): boolean {
  try {
    localStorage.setItem(storageKey(slot), text);
    return true;
  } catch {
    return false;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function parseRecord(text: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : null;
  } catch {
    return null;
  }
}
