import { type Answer, type Fault, fault, resultOf } from "../core/answer";
import { dealer } from "../core/core";
import type { Language } from "../core/protocol";
import { askAbout } from "./about";
import { isAmong, warnings } from "./feedback";
import { setAside } from "./set-aside";
import { rules } from "./settings";
import { currentSetup, save } from "./taille";

export function download(name: string, text: string) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  // The browser may ask where to save it before it reads the text.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadSetAside() {
  if (setAside.value !== null) download("refait-set-aside.log", setAside.value);
}

export async function exportLog() {
  const { log } = save.value;
  if (log === null) return;
  const answer = await dealer.ask({ ask: "export", log, rules: rules.value });
  if ("warnings" in answer)
    warnings.value = [...warnings.value, ...answer.warnings.filter((warning) => !isAmong(warnings.value, warning))];
  // Whatever is wrong with the rules or the core, the cards can be taken out.
  download(`refait-${new Date().toISOString().slice(0, 10)}.log`, resultOf(answer)?.log ?? log);
}

/** Those in which Windows saves text, by the names that browsers know. */
export type Encoding = "utf-8" | "windows-1252" | "windows-1250" | "windows-1251" | "utf-16le" | "utf-16be";

/** A file that is too large is refused before it is read into memory. */
export async function readText(
  file: File,
  limit: "log_bytes" | "field_bytes",
  encoding: Encoding = "utf-8",
): Promise<string | Fault> {
  const most = (await askAbout())?.limits[limit];
  if (most === undefined) return fault("not_loaded");
  // UTF-16 takes up to twice the room, and a mark.
  if (file.size > 2 * most + 2) return fault("limit", `${file.name}: more than ${most} bytes`);
  const notText = fault("encoding", file.name);
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(await file.arrayBuffer());
    return text.includes("\0") ? notText : text;
  } catch (error) {
    return error instanceof TypeError ? notText : fault("input", `${file.name}: ${String(error)}`);
  }
}

export async function readLog(file: File, lang: Language, encoding: Encoding): Promise<Answer<"import">> {
  const log = await readText(file, "log_bytes", encoding);
  if (typeof log !== "string") return { refusal: log };
  return dealer.ask({ ask: "import", name: file.name, log, setup: { ...currentSetup(), lang } });
}
