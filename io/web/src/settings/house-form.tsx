import { useLayoutEffect, useState } from "preact/hooks";
import type { Fault } from "../core/answer";
import { dealer } from "../core/core";
import type { House, NamedHouse } from "../core/protocol";
import { FaultAlert } from "../parts/fault-text";
import { Button, Field, Form, Select } from "../parts/fields";
import { saved, starting } from "../state/library";
import { savedHouse } from "../state/settings";
import { change } from "../state/storage";
import { attempt } from "../state/taille";
import { t } from "../text";
import type { Messages } from "../text/en";
import { asPercent } from "../text/numbers";
import { type FileHouse, RulesFile } from "./rules-file";

const textOf = ({ shoe, rules }: House) => JSON.stringify({ shoe, rules });

const draftOf = ({ shoe, rules, own_bets }: NamedHouse): NamedHouse => ({
  shoe,
  rules: rules.premium === undefined ? rules : { ...rules, premium: asPercent(rules.premium) },
  own_bets,
});

/** A shoe from a log lasts until packs are given. */
const shoeOf = ({ start, ...shoe }: House["shoe"]) => (shoe.packs?.trim() ? shoe : { ...shoe, start });

const check = ({ shoe, rules }: House) => dealer.ask({ ask: "house", shoe: shoeOf(shoe), rules });

/** The open taille's house. Nothing in the form is in force until it is saved. */
export function HouseForm({ inForce }: { inForce: NamedHouse }) {
  const words = t().rules;
  const [draft, setDraft] = useState(() => draftOf(inForce));
  const [outcome, setOutcome] = useState<Fault | "saved" | null>(null);
  useLayoutEffect(() => setDraft(draftOf(inForce)), [textOf(inForce)]);
  const fault = outcome === "saved" ? null : outcome;
  const isEdited = textOf(draft) !== textOf(draftOf(inForce));
  const hasCards = saved.value?.summary?.blank === false;
  const last = savedHouse.value;
  const { start } = draft.shoe;
  const numbers = ["1", "2", "3", "4", "5", draft.rules.prisons ?? "2"].map((count) => [count, count] as const);
  const prisons: Record<string, string> = { ...Object.fromEntries(numbers), 0: words.noPrison, stays: words.stays };

  function edit(next: (old: NamedHouse) => Partial<NamedHouse>) {
    setDraft((old) => ({ ...old, ...next(old) }));
    setOutcome(null);
  }
  const field = (part: keyof House, name: keyof Messages["fields"], usual = "") => ({
    name,
    label: t().fields[name],
    value: (draft[part] as Record<string, string>)[name] ?? usual,
    onChange: (value: string) => edit((old) => ({ [part]: { ...old[part], [name]: value } })),
  });
  function takeFile({ given, ...file }: FileHouse) {
    const named = (["packs", "burn"] as const).filter((name) => given.includes(name));
    const fromFile = Object.fromEntries(named.map((name) => [name, file.shoe[name]]));
    edit(({ shoe }) => ({ ...draftOf(file), shoe: { ...shoe, ...fromFile } }));
  }
  async function takeLast(house: House) {
    const answer = await check(house);
    if ("result" in answer) edit(() => draftOf(answer.result));
    else setOutcome(answer.refusal);
  }
  async function save(choice: string) {
    const answer = await check(draft);
    if ("refusal" in answer) return setOutcome(answer.refusal);
    const { shoe, rules } = answer.result;
    const refusal = choice === "new" ? null : await attempt({ house: true, shoe, rules });
    setOutcome(refusal ?? "saved");
    if (refusal) return;
    savedHouse.set({ shoe, rules });
    setDraft(draftOf(answer.result));
    if (choice !== "new") return;
    await change(starting({ shoe, rules }));
    location.hash = "table";
  }

  return (
    <Form class="panel stack" fault={fault} onSubmit={save}>
      <h2>{words.title}</h2>
      <small>{words.text}</small>
      <div class="pairs">
        <Field placeholder={start && t().house.ownShoe} required={!start} {...field("shoe", "packs")} />
        <Field placeholder="0" numeric {...field("shoe", "burn")} />
        <Field placeholder="1%" {...field("rules", "premium")} />
        <Select options={words.returns} {...field("rules", "premium-returned", "both")} />
        <Field placeholder={words.notOffered} {...field("rules", "any-tie-pays")} />
        <Field placeholder="31" numeric {...field("rules", "any-tie-from")} />
        <Field placeholder={words.notOffered} {...field("rules", "named-tie-pays")} />
        <Field placeholder="0" {...field("rules", "main-bet")} />
        <Select options={prisons} {...field("rules", "prisons", "2")} />
      </div>

      {draft.own_bets.length > 0 && (
        <div class="own-bets stack">
          <h3>{words.ownBets}</h3>
          <ul>
            {draft.own_bets.map(({ name, pays }) => (
              <li key={name}>{pays.length > 0 ? words.ownBet(name, pays) : name}</li>
            ))}
          </ul>
          <Button
            label={words.removeBets}
            onClick={() => edit(({ rules }) => ({ rules: { ...rules, "side-bets": undefined }, own_bets: [] }))}
          />
        </div>
      )}
      <div class="menu">
        <RulesFile onHouse={takeFile} onFault={setOutcome} />
        <Button label={words.reset} onClick={() => edit(() => ({ rules: {}, own_bets: [] }))} />
        {last && textOf(last) !== textOf(inForce) && <Button label={words.last} onClick={() => takeLast(last)} />}
      </div>
      <FaultAlert fault={fault} />
      <p class={isEdited ? "warning" : "quiet"} role="status">
        {isEdited ? words.notSaved : outcome === "saved" ? words.saved : words.inForce}
      </p>
      <div class="menu">
        <button class="button primary">{hasCards ? words.saveForThis : words.save}</button>
        {hasCards && (
          <button class="button" value="new">
            {words.saveForNew}
          </button>
        )}
      </div>
    </Form>
  );
}
