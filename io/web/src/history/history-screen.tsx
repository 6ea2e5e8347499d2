import { useState } from "preact/hooks";
import { faultOf, resultOf } from "../core/answer";
import type { Taille } from "../core/protocol";
import { StorageNotice } from "../device/status";
import { Damaged } from "../parts/damaged";
import { FaultAlert } from "../parts/fault-text";
import { Select } from "../parts/fields";
import { HouseName } from "../parts/house-name";
import { saved } from "../state/library";
import { damage, taille } from "../state/taille";
import { Waiting } from "../table/waiting";
import { t } from "../text";
import { formatDate } from "../text/numbers";
import { Chart } from "./chart";
import { Library } from "./library";
import { measureGroups } from "./measures";
import { PastCoup } from "./past-coup";
import { usePastOdds } from "./use-past-odds";

export function HistoryScreen() {
  return (
    <div class="page columns">
      {taille.value ? (
        <History now={taille.value} />
      ) : (
        <div class="stack">
          {damage.value ? <Damaged /> : <p class="panel quiet">{t().table.loading}</p>}
          <Library />
        </div>
      )}
    </div>
  );
}

function History({ now }: { now: Taille }) {
  const words = t().history;
  const answers = usePastOdds(now.coups, now.summary.house.rules);
  const odds = answers.map((answer) => resultOf(answer));
  const groups = measureGroups(odds.find(Boolean) ?? null);
  const [shown, setShown] = useState("bets");
  const measures = (groups.find(({ name }) => name === shown) ?? groups[0])?.measures ?? [];
  const lines = measures.map(({ label, of }) => ({
    label,
    values: odds.map((one) => (one ? of(one)?.value : undefined)),
  }));
  const options = Object.fromEntries(groups.map(({ name, label }) => [name, label]));
  return (
    <>
      <div class="stack">
        <section class="panel stack" aria-busy={answers.includes(undefined)}>
          <h2>{words.chart(formatDate(saved.value?.date ?? 0))}</h2>
          <HouseName house={now.summary.house} />
          <Chart lines={lines} coups={now.coups.map(({ number }) => number)} />
          <Select label={words.show} value={shown} options={options} onChange={setShown} />
          <FaultAlert fault={answers.map(faultOf).find(Boolean) ?? null} />
        </section>
        <Library />
        <StorageNotice />
      </div>
      <div class="stack">
        <Waiting now={now} />
        <small>{words.hint}</small>
        {now.coups
          .map((coup, i) => <PastCoup key={coup.number} coup={coup} odds={odds[i] ?? null} measures={measures} />)
          .reverse()}
      </div>
    </>
  );
}
