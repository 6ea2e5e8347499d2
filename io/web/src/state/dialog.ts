import { signal } from "@preact/signals";
import type { VNode } from "preact";

export const dialog = signal<VNode | null>(null);

export function openDialog(content: VNode) {
  dialog.value = content;
}

export function closeDialog() {
  dialog.value = null;
}
