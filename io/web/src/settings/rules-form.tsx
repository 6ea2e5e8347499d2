import { useLayoutEffect, useState } from "preact/hooks";
import { type Fault, faultOf } from "../core/answer";
import { dealer } from "../core/core";
import type { Rules } from "../core/protocol";
import { FaultAlert } from "../parts/fault-text";
import { Field, FileButton, Form, Select } from "../parts/fields";
import { readText } from "../state/files";
import { changeSettings, rules } from "../state/settings";
import { t } from "../text";

const withoutBlanks = (draft: Rules): Rules =>
  Object.fromEntries(Object.entries<string>({ ...draft }).filter(([, value]) => value.trim() !== ""));

export function RulesForm() {
  const words = t().rules;
  const [draft, setDraft] = useState(rules.value);
  const [outcome, setOutcome] = useState<Fault | "saved" | null>(null);
  const fault = outcome === "saved" ? null : outcome;
  useLayoutEffect(() => setDraft(rules.value), [rules.value]);

  const change = (name: keyof Rules, value: string) => {
    setDraft((old) => ({ ...old, [name]: value }));
    setOutcome(null);
  };
  const field = (name: keyof Rules) => ({
    value: draft[name] ?? "",
    invalid: fault !== null && (fault.place.source ?? fault.field) === name,
    onChange: (value: string) => change(name, value),
  });
  async function save(next: Rules) {
    const refusal = faultOf(await dealer.ask({ ask: "rules", rules: next }));
    if (!refusal) changeSettings({ rules: next });
    setOutcome(refusal ?? "saved");
  }
  async function load(file: File) {
    const text = await readText(file, "field_bytes");
    if (typeof text === "string") change("file", text);
    else setOutcome(text);
  }

  return (
    <Form class="panel stack" onSubmit={() => save(withoutBlanks(draft))}>
      <h2>{words.title}</h2>
      <small>{words.text}</small>
      <div class="pairs">
        <Field label={words.premium} placeholder="1%" {...field("premium")} />
        <Select label={words.returned} options={words.returns} {...field("premium-returned")} />
        <Field label={words.anyTie} placeholder={words.notOffered} {...field("any-tie-pays")} />
        <Field label={words.anyTieFrom} placeholder="31" numeric {...field("any-tie-from")} />
        <Field label={words.namedTie} placeholder={words.notOffered} {...field("named-tie-pays")} />
        <Field label={words.prisons} placeholder="2" {...field("prisons")} />
      </div>
      <small>{words.prisonsHint}</small>
      <details open={rules.value.file !== undefined}>
        <summary>{words.file}</summary>
        <div class="stack">
          <Field label={words.fileText} hint={words.fileHint} lines={6} {...field("file")} />
          <FileButton label={words.load} onFile={load} />
        </div>
      </details>
      <FaultAlert fault={fault} />
      <div class="actions">
        <button class="button primary">{words.save}</button>
        <button type="button" class="button" onClick={() => void save({})}>
          {words.reset}
        </button>
        <small role="status">{outcome === "saved" && words.saved}</small>
      </div>
    </Form>
  );
}
