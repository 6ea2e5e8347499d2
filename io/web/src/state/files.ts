import { type Answer, type Fault, fault, resultOf } from "../core/answer";
import { dealer } from "../core/core";
import type { Language } from "../core/protocol";
import { askAbout } from "./about";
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

export async function exportLog() {
  const { log } = save.value;
  if (log === null) return;
  const withRules = resultOf(await dealer.ask({ ask: "export", log, rules: rules.value }));
  // Whatever is wrong with the rules or the core, the cards can be taken out.
  download(`refait-${new Date().toISOString().slice(0, 10)}.log`, withRules?.log ?? log);
}

/** A file's bytes. One that is too large is refused before it is read into memory. */
export async function readBytes(file: File, limit: "log_bytes" | "field_bytes"): Promise<Uint8Array | Fault> {
  const most = (await askAbout())?.limits[limit];
  if (most === undefined) return fault("not_loaded");
  if (file.size > most) return fault("limit", `${file.name}: more than ${most} bytes`);
  return file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    (error) => fault("input", `${file.name}: ${String(error)}`),
  );
}

export async function readLog(file: File, lang: Language): Promise<Answer<"import">> {
  const bytes = await readBytes(file, "log_bytes");
  if (!(bytes instanceof Uint8Array)) return { refusal: bytes };
  const setup = { ...currentSetup(), lang };
  return dealer.ask({ ask: "import", name: file.name, bytes: [...bytes], setup });
}
