import type { Fault } from "../core/answer";
import { Field, Form, Segments, Select } from "../parts/fields";
import { LANGUAGES } from "../state/settings";
import { t } from "../text";
import { notationHint } from "../text/cards";
import { CountsField } from "./counts-field";
import type { Draft } from "./draft";
import { asksOfTargets, type Question } from "./link";

interface Props {
  draft: Draft;
  fault: Fault | null;
  onEdit: (fields: Partial<Draft>) => void;
  onAsk: () => void;
}

export function QuestionForm({ draft, fault, onEdit, onAsk }: Props) {
  const words = t().explore;
  const text = (name: Exclude<keyof Question, "ask" | "house">) => ({
    name,
    label: t().fields[name],
    value: draft[name] ?? "",
    onChange: (value: string) => onEdit({ [name]: value }),
  });
  const { source, ask = "odds", lang = "en" } = draft;
  return (
    <Form class="panel stack" fault={fault} onSubmit={onAsk}>
      <Segments label={words.shoe} value={source} options={words.sources} onChange={(source) => onEdit({ source })} />
      {source === "packs" && (
        <>
          {draft.start === undefined ? (
            <Field hint={words.packsHint} placeholder="6" {...text("packs")} />
          ) : (
            <Field lines={2} {...text("start")} />
          )}
          <Field hint={notationHint(lang)} lines={2} {...text("seen")} />
        </>
      )}
      {source === "counts" && (
        <CountsField counts={draft.boxes} anyLength={asksOfTargets(draft)} onChange={(boxes) => onEdit({ boxes })} />
      )}
      {source === "remaining" && <Field hint={notationHint(lang)} lines={3} required {...text("remaining")} />}
      <details open={[draft.burn, draft.noir, draft.rouge].some((value) => value !== undefined)}>
        <summary>{words.further}</summary>
        <div class="pairs">
          <Field {...text("noir")} />
          <Field {...text("rouge")} />
          <Field placeholder="0" numeric {...text("burn")} />
          <Select label={t().fields.lang} value={lang} options={LANGUAGES} onChange={(lang) => onEdit({ lang })} />
        </div>
      </details>
      <Segments label={words.question} value={ask} options={words.asks} onChange={(ask) => onEdit({ ask })} />
      {asksOfTargets(draft) && <Field hint={words.targetsHint} required {...text("targets")} />}
      {ask === "series" && <Field numeric required {...text("order")} />}
      <button class="button primary">{words.solve}</button>
    </Form>
  );
}
