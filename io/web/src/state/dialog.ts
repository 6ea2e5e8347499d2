import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Entry } from "../core/protocol";

/** A repair is named by its entry, since its dialog may show other entries that open repairs in turn. */
type Content = VNode | { repair: Entry };

export const dialog = signal<Content | null>(null);

export function openDialog(content: Content) {
  dialog.value = content;
}

export function closeDialog() {
  dialog.value = null;
}
