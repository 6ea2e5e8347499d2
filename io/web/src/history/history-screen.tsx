import { useState } from "preact/hooks";
import { faultOf, resultOf } from "../core/answer";
import type { Taille } from "../core/protocol";
import { FaultAlert } from "../parts/fault-text";
import { Select } from "../parts/fields";
import { downloadSetAside, exportLog } from "../state/files";
import { setAside } from "../state/set-aside";
import { taille } from "../state/taille";
import { t } from "../text";
import { Chart } from "./chart";
import { ImportButton } from "./import-button";
import { measureGroups } from "./measures";
import { PastCoup } from "./past-coup";
import { usePastOdds } from "./use-past-odds";

export function HistoryScreen() {
  return <div class="page columns">{taille.value ? <History now={taille.value} /> : <p>{t().table.loading}</p>}</div>;
}

function History({ now }: { now: Taille }) {
  const words = t().history;
  const answers = usePastOdds(now.coups);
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
          <h2>{words.chart(now.taille)}</h2>
          <Chart lines={lines} coups={now.coups.map(({ number }) => number)} />
          <Select label={words.show} value={shown} options={options} onChange={setShown} />
          <FaultAlert fault={answers.map(faultOf).find(Boolean) ?? null} />
        </section>
        <LogFiles />
      </div>
      <div class="stack">
        <small>{words.hint}</small>
        {now.coups
          .map((coup, i) => <PastCoup key={coup.number} coup={coup} odds={odds[i] ?? null} measures={measures} />)
          .reverse()}
      </div>
    </>
  );
}

function LogFiles() {
  const words = t().history;
  return (
    <div class="actions">
      <button type="button" class="button" onClick={() => void exportLog()}>
        {words.export}
      </button>
      <ImportButton />
      {setAside.value !== null && (
        <button type="button" class="link" onClick={downloadSetAside}>
          {words.setAside}
        </button>
      )}
    </div>
  );
}
