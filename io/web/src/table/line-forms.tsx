import { useState } from "preact/hooks";
import { Field, Form } from "../parts/fields";
import { taille } from "../state/taille";
import { t } from "../text";
import { notationHint } from "../text/cards";

const Submit = () => <button class="button primary">{t().more.enter}</button>;

export function CardsForm({ onCards }: { onCards: (line: string) => void }) {
  const [line, setLine] = useState("");
  const hint = taille.value ? notationHint(taille.value.setup.lang) : undefined;
  return (
    <Form class="one-line" onSubmit={() => onCards(line)}>
      <Field label={t().more.type} hint={hint} value={line} onChange={setLine} required />
      <Submit />
    </Form>
  );
}

export function CountForm(props: { label: string; initial?: string; onCount: (count: string) => void }) {
  const [count, setCount] = useState(props.initial ?? "");
  return (
    <Form class="one-line" onSubmit={() => props.onCount(count)}>
      <Field label={props.label} value={count} onChange={setCount} numeric required />
      <Submit />
    </Form>
  );
}
