import type { ReadonlySignal } from "@preact/signals";
import type { Answer } from "../core/answer";
import type { Hit, NamedRules, Odds, Request } from "../core/protocol";
import { FaultAlert, Warnings } from "../parts/fault-text";
import { Button } from "../parts/fields";
import { Figure } from "../parts/figure";
import { HouseName } from "../parts/house-name";
import { BetsTable, FurtherFigures, OutcomesTable } from "../parts/odds-tables";
import { PrisonAdvice } from "../parts/prison-advice";
import { houseInForce } from "../state/taille";
import { t } from "../text";
import { cardsLeft, VALUES } from "../text/cards";
import { HeatMap } from "./heat-map";
import { asksOfTargets, DEFAULT_ORDER, DEFAULT_TARGETS, positionOf, type Question, rulesOf } from "./link";
import { SeriesTable } from "./series-table";

type Solve = NonNullable<Question["ask"]>;

export function requestFor(question: Question): Request<Solve> {
  const { ask = "odds", targets = DEFAULT_TARGETS, order = DEFAULT_ORDER } = question;
  const [position, rules] = [positionOf(question), rulesOf(question) ?? {}];
  return {
    odds: { ask, position, rules, joint: true },
    prison: { ask, position, rules },
    hit: { ask, position, targets },
    series: { ask, position, targets, order },
  }[ask];
}

export const Working = ({ share, onStop }: { share: ReadonlySignal<number | null>; onStop: () => void }) => (
  <div class="panel stack" aria-busy>
    <label class="field quiet">
      {t().explore.working}
      {share.value === null ? <progress key="unknown" /> : <progress value={share.value} />}
    </label>
    <Button label={t().explore.stop} onClick={onStop} />
  </div>
);

export function Answers(props: { question: Question; answer: Answer<Solve>; onOwnHouse: () => void }) {
  const { question, answer } = props;
  if ("refusal" in answer) {
    return (
      <>
        <FaultAlert fault={answer.refusal} />
        {question.house !== undefined && <Button label={t().explore.ownHouse} onClick={props.onOwnHouse} />}
      </>
    );
  }
  const { result } = answer;
  const { cards, burn, counts } = result.shoe;
  return (
    <>
      <h2>{cardsLeft(cards, burn)}</h2>
      {"house" in result && <AnswerHouse house={result.house} onOwnHouse={props.onOwnHouse} />}
      {counts && counts.length !== VALUES.length && <p class="warning">{t().explore.notAShoe(counts.length)}</p>}
      {asksOfTargets(question) && (question.noir ?? question.rouge) && <p class="warning">{t().explore.rowsGone}</p>}
      <Warnings warnings={answer.warnings} />
      {"terms" in result ? (
        <SeriesTable series={result} />
      ) : "probability" in result ? (
        <HitChance hit={result} />
      ) : "outcome" in result ? (
        <CoupOdds odds={result} />
      ) : (
        <PrisonAdvice advice={result} />
      )}
    </>
  );
}

const AnswerHouse = ({ house, onOwnHouse }: { house: NamedRules; onOwnHouse: () => void }) => (
  <>
    <HouseName house={house} />
    {JSON.stringify(house.rules) !== JSON.stringify(houseInForce.value?.rules) && (
      <p class="warning">
        {t().explore.otherHouse} <Button class="link" label={t().explore.ownHouse} onClick={onOwnHouse} />
      </p>
    )}
  </>
);

const CoupOdds = ({ odds }: { odds: Odds }) => (
  <>
    <div class="panel tight">
      <BetsTable odds={odds} title={t().odds.bet} />
    </div>
    <HeatMap odds={odds} />
    <OutcomesTable odds={odds} />
    <FurtherFigures odds={odds} />
  </>
);

function HitChance({ hit }: { hit: Hit }) {
  const label = t().explore.hit(hit.targets.join(",\u00a0"));
  const { printed } = t().series;
  return (
    <div class="panel stack">
      <p>{label}</p>
      <p class="large">
        <Figure name="probability" label={label} of={hit.probability} as="long" />
      </p>
      {hit.printed && (
        <p>
          {printed} <Figure name="printed" label={printed} of={hit.printed} as="long" />
        </p>
      )}
    </div>
  );
}
