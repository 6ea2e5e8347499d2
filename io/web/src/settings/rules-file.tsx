import { useState } from "preact/hooks";
import type { Fault, Result } from "../core/answer";
import { dealer } from "../core/core";
import { Dialog } from "../parts/dialog";
import { FaultAlert } from "../parts/fault-text";
import { Button, Field, FileButton, Form } from "../parts/fields";
import { closeDialog, openDialog } from "../state/dialog";
import { readText } from "../state/files";
import { rulesText } from "../state/settings";
import { t } from "../text";

export type FileHouse = Result<"house">;
type TakeHouse = (house: FileHouse) => void;

async function readRules(file: string, name: string, onHouse: TakeHouse) {
  const answer = await dealer.ask({ ask: "house", name, shoe: {}, rules: { file } });
  if ("refusal" in answer) return answer.refusal;
  rulesText.set(file);
  onHouse(answer.result);
  return null;
}

/** Two ways to read a rules file: from the device, or as pasted text. */
export function RulesFile({ onHouse, onFault }: { onHouse: TakeHouse; onFault: (fault: Fault | null) => void }) {
  async function load(file: File) {
    const text = await readText(file, "field_bytes");
    onFault(typeof text === "string" ? await readRules(text, file.name, onHouse) : text);
  }
  return (
    <>
      <FileButton label={t().rules.load} onFile={load} />
      <Button label={t().rules.paste} onClick={() => openDialog(<PasteDialog onHouse={onHouse} />)} />
    </>
  );
}

function PasteDialog({ onHouse }: { onHouse: TakeHouse }) {
  const words = t().rules;
  const [text, setText] = useState(rulesText.value);
  const [fault, setFault] = useState<Fault | null>(null);
  async function read() {
    const refusal = await readRules(text, "", onHouse);
    if (refusal) setFault(refusal);
    else closeDialog();
  }
  return (
    <Dialog title={t().fields.rules}>
      <Form fault={fault && { ...fault, field: "rules" }} onSubmit={read}>
        <Field name="rules" label={words.fileText} lines={8} value={text} onChange={setText} required />
        <FaultAlert fault={fault} />
        <button class="button primary">{words.fill}</button>
      </Form>
    </Dialog>
  );
}
