import { useState } from "preact/hooks";
import { type Fault, faultOf } from "../core/answer";
import { dealer } from "../core/core";
import type { Setup } from "../core/protocol";
import { Dialog } from "../parts/dialog";
import { FaultAlert, Warnings } from "../parts/fault-text";
import { Field, Form, Select } from "../parts/fields";
import { ReplaceChoice } from "../parts/replace-choice";
import { openDialog } from "../state/dialog";
import { LANGUAGES } from "../state/settings";
import { currentSetup } from "../state/taille";
import { cardsLeft } from "../text/cards";
import { t } from "../text";

export function ShoeForm() {
  const words = t().settings;
  const [setup, setSetup] = useState(currentSetup);
  const [fault, setFault] = useState<Fault | null>(null);
  const change = (fields: Partial<Setup>) => setSetup((old) => ({ ...old, ...fields }));

  async function start() {
    const answer = await dealer.ask({ ask: "start", setup, rules: {} });
    setFault(faultOf(answer));
    if ("refusal" in answer) return;
    openDialog(
      <Dialog title={words.newLog}>
        <p>{cardsLeft(answer.result.cards_left, answer.result.burn)}</p>
        <Warnings warnings={answer.warnings} />
        <ReplaceChoice log={answer.result.log} label={words.start} onReplace={() => (location.hash = "table")} />
      </Dialog>,
    );
  }

  return (
    <Form class="panel stack" onSubmit={start}>
      <h2>{words.shoe}</h2>
      <small>{words.shoeText}</small>
      <div class="pairs">
        <Field label={t().explore.packs} value={setup.packs} onChange={(packs) => change({ packs })} required />
        <Field label={words.burn} value={setup.burn} onChange={(burn) => change({ burn })} numeric required />
      </div>
      <Select label={words.notation} value={setup.lang} options={LANGUAGES} onChange={(lang) => change({ lang })} />
      <FaultAlert fault={fault} />
      <button class="button">{words.newLog}</button>
    </Form>
  );
}
