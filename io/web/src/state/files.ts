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

/** A file's bytes. One that is too large is refused before it is read into memory. */
async function readBytes(file: File, limit: "log_bytes" | "field_bytes"): Promise<number[] | Fault> {
  const most = (await askAbout())?.limits[limit];
  if (most === undefined) return fault("not_loaded");
  // UTF-16 takes up to twice the room, and a mark.
  if (file.size > 2 * most + 2) return fault("limit", `${file.name}: more than ${most} bytes`);
  return file.arrayBuffer().then(
    (buffer) => [...new Uint8Array(buffer)],
    (error) => fault("input", `${file.name}: ${String(error)}`),
  );
}

export async function readLog(file: File, lang: Language): Promise<Answer<"import">> {
  const bytes = await readBytes(file, "log_bytes");
  if (!Array.isArray(bytes)) return { refusal: bytes };
  const setup = { ...currentSetup(), lang };
  return dealer.ask({ ask: "import", name: file.name, bytes, setup });
}

export async function readText(file: File): Promise<Answer<"text">> {
  const bytes = await readBytes(file, "field_bytes");
  return Array.isArray(bytes) ? dealer.ask({ ask: "text", name: file.name, bytes }) : { refusal: bytes };
}
