import type { ComponentChildren } from "preact";
import type { Answer, Result } from "../core/answer";
import type { Hit, Odds, Request } from "../core/protocol";
import { useOwnSolver, useSolved } from "../core/use-solved";
import { FaultAlert, Warnings } from "../parts/fault-text";
import { Figure } from "../parts/figure";
import { BetsTable, FurtherFigures, OutcomesTable } from "../parts/odds-tables";
import { PrisonAdvice } from "../parts/prison-advice";
import { t } from "../text";
import { cardsLeft } from "../text/cards";
import { HeatMap } from "./heat-map";
import { DEFAULT_ORDER, DEFAULT_TARGETS, positionOf, type Question, rulesOf } from "./link";
import { SeriesTable } from "./series-table";

export function Answers({ question }: { question: Question }) {
  const { ask = "odds", targets = DEFAULT_TARGETS, order = DEFAULT_ORDER } = question;
  const position = positionOf(question);
  if (ask === "prison") return <PrisonAdvice position={position} rules={rulesOf(question)} />;
  if (ask === "hit")
    return <Solved<"hit"> request={{ ask, position, targets }} show={(hit) => <HitChance hit={hit} />} />;
  if (ask === "series") {
    return (
      <Solved<"series">
        request={{ ask, position, targets, order }}
        show={(series) => <SeriesTable series={series} />}
      />
    );
  }
  return (
    <Solved<"odds">
      request={{ ask, position, rules: rulesOf(question), joint: true }}
      show={(odds) => <CoupOdds odds={odds} />}
    />
  );
}

function Solved<A extends "odds" | "hit" | "series">(props: {
  request: Request<A>;
  show: (result: Result<A>) => ComponentChildren;
}) {
  const answer: Answer<A> | null = useSolved(useOwnSolver(), props.request);
  if (!answer) {
    return (
      <p class="panel quiet" role="status" aria-busy>
        {t().explore.working}
      </p>
    );
  }
  if ("refusal" in answer) return <FaultAlert fault={answer.refusal} />;
  const { cards, burn } = answer.result.shoe;
  return (
    <>
      <h2>{cardsLeft(cards, burn)}</h2>
      <Warnings warnings={answer.warnings} />
      {props.show(answer.result)}
    </>
  );
}

const CoupOdds = ({ odds }: { odds: Odds }) => (
  <>
    <div class="panel tight">
      <BetsTable odds={odds} title={t().odds.bet} />
    </div>
    <HeatMap odds={odds} />
    <div class="panel tight">
      <OutcomesTable odds={odds} />
    </div>
    <FurtherFigures odds={odds} />
  </>
);

function HitChance({ hit }: { hit: Hit }) {
  const label = t().explore.hit(hit.targets.join(",\u00a0"));
  return (
    <div class="panel stack">
      <p>{label}</p>
      <p class="large">
        <Figure name="probability" label={label} of={hit.probability} as="long" />
      </p>
    </div>
  );
}
