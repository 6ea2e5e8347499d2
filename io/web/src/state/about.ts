import { signal } from "@preact/signals";
import { type Result, resultOf } from "../core/answer";
import { dealer } from "../core/core";

export const about = signal<Result<"about"> | null>(null);

export async function askAbout() {
  about.value ??= resultOf(await dealer.ask({ ask: "about" }));
  return about.value;
}
