import { useLayoutEffect, useState } from "preact/hooks";
import { Field, Form, Segments, Select } from "../parts/fields";
import { language, LANGUAGES } from "../state/settings";
import { t } from "../text";
import { notationHint } from "../text/cards";
import { CountsField } from "./counts-field";
import { DEFAULT_ORDER, DEFAULT_TARGETS, type Question, readLink } from "./link";

type Source = "packs" | "counts" | "remaining";

const FRESH_COUNTS = "24,24,24,24,24,24,24,24,24,96";

function draftOf(query: string): Question & { source: Source } {
  const { question } = readLink(query);
  const source = (["counts", "remaining"] as const).find((field) => question[field]?.trim()) ?? "packs";
  const lang = query === "" ? language.value : "en";
  return {
    counts: FRESH_COUNTS,
    remaining: "",
    targets: DEFAULT_TARGETS,
    order: DEFAULT_ORDER,
    lang,
    ...question,
    source,
  };
}

/** Only the fields that the form shows. */
function questionOf(draft: ReturnType<typeof draftOf>): Question {
  const { source, packs, start, seen, counts, remaining, burn, noir, rouge, lang, ask, targets, order } = draft;
  const fresh = start === undefined ? { packs } : { start };
  const shoe = { packs: { ...fresh, seen }, counts: { counts }, remaining: { remaining } }[source];
  const asked = { odds: {}, hit: { ask, targets }, series: { ask, targets, order }, prison: { ask } }[ask ?? "odds"];
  return { ...shoe, burn, noir, rouge, lang, ...asked };
}

export function QuestionForm(props: { query: string; onEdit: () => void; onAsk: (question: Question) => void }) {
  const words = t().explore;
  const [draft, setDraft] = useState(() => draftOf(props.query));
  useLayoutEffect(() => setDraft(draftOf(props.query)), [props.query]);
  const change = (fields: Partial<typeof draft>) => {
    setDraft((old) => ({ ...old, ...fields }));
    props.onEdit();
  };
  const text = (field: keyof Question) => ({
    value: draft[field] ?? "",
    onChange: (value: string) => change({ [field]: value }),
  });
  const { source, ask = "odds", lang = "en" } = draft;
  return (
    <Form class="panel stack" onSubmit={() => props.onAsk(questionOf(draft))}>
      <Segments label={words.shoe} value={source} options={words.sources} onChange={(source) => change({ source })} />
      {source === "packs" && (
        <>
          {draft.start === undefined ? (
            <Field label={words.packs} hint={words.packsHint} placeholder="6" {...text("packs")} />
          ) : (
            <Field label={words.start} lines={2} {...text("start")} />
          )}
          <Field label={words.seen} hint={notationHint(lang)} lines={2} {...text("seen")} />
        </>
      )}
      {source === "counts" && <CountsField {...text("counts")} />}
      {source === "remaining" && (
        <Field label={words.remaining} hint={notationHint(lang)} lines={3} required {...text("remaining")} />
      )}
      <details open={/(^|&)(burn|noir|rouge)=/.test(props.query)}>
        <summary>{words.further}</summary>
        <div class="pairs">
          <Field label={words.noir} {...text("noir")} />
          <Field label={words.rouge} {...text("rouge")} />
          <Field label={t().more.burnCount} placeholder="0" numeric {...text("burn")} />
          <Select
            label={t().settings.notation}
            value={lang}
            options={LANGUAGES}
            onChange={(lang) => change({ lang })}
          />
        </div>
      </details>
      <Segments label={words.question} value={ask} options={words.asks} onChange={(ask) => change({ ask })} />
      {(ask === "hit" || ask === "series") && (
        <Field label={words.targets} hint={words.targetsHint} required {...text("targets")} />
      )}
      {ask === "series" && <Field label={words.order} numeric required {...text("order")} />}
      <button class="button primary">{words.solve}</button>
    </Form>
  );
}
