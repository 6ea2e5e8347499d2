import { faultOf, oddsAt, resultOf } from "../core/answer";
import type { Position, Rules, Taille } from "../core/protocol";
import { tableSolver } from "../core/solver";
import { useOwnSolver, useSolved } from "../core/use-solved";
import { linkTo } from "../explore/link";
import { FaultAlert } from "../parts/fault-text";
import { Button } from "../parts/fields";
import { HouseName } from "../parts/house-name";
import { BetsTable, FurtherFigures, OutcomesTable } from "../parts/odds-tables";
import { PrisonAdvice } from "../parts/prison-advice";
import { enter, hasBegun, isSettled, SHUFFLE, taille } from "../state/taille";
import { t } from "../text";
import { Waiting } from "./waiting";

export function TableOdds() {
  const words = t().table;
  const now = taille.value;
  // While a tap waits for the dealer, the position in hand is already an old one.
  const position = (isSettled.value && now?.position) || null;
  const rules = now?.summary.house.rules ?? {};
  const answer = useSolved(tableSolver, now && position && oddsAt(now));
  const odds = resultOf(answer);
  const fault = faultOf(answer);
  if (now?.refusal)
    return (
      <div class="table-odds">
        <Waiting now={now} />
      </div>
    );
  if (now?.position === null) return <HiddenRow now={now} />;
  const spent = now?.burn ? `${words.spent} ${words.recount}` : words.spent;
  return (
    <section class="table-odds stack" aria-label={words.odds}>
      {now?.after_refait && <QuickPrison position={position} rules={rules} />}
      {fault ? (
        <FaultAlert fault={fault} />
      ) : (
        <>
          {odds?.outcome.void.exact === "1" && <Prompt text={spent} label={t().more.shuffle} line={SHUFFLE.line} />}
          <div class="panel tight">
            <BetsTable odds={odds} title={hasBegun(now?.coups.at(-1)) ? words.placed : words.nextCoup} />
            {now && <HouseName house={now.summary.house} />}
          </div>
          <small>{t().odds.legend}</small>
          <OutcomesTable odds={odds} />
          <FurtherFigures odds={odds} />
        </>
      )}
      <div class="actions links">
        {now?.position && <a href={linkTo({ ...now.position })}>{words.explore}</a>}
        <a href="#settings">{words.houseRules}</a>
      </div>
    </section>
  );
}

function QuickPrison({ position, rules }: { position: Position | null; rules: Rules }) {
  const answer = useSolved(useOwnSolver(), position && { ask: "prison", position, rules, quick: true });
  return faultOf(answer) ? <FaultAlert fault={faultOf(answer)} /> : <PrisonAdvice advice={resultOf(answer)} />;
}

const Prompt = ({ text, label, line }: { text: string; label: string; line: string }) => (
  <div class="panel stack">
    <Button label={label} primary onClick={() => enter({ line })} />
    <small>{text}</small>
  </div>
);

const HiddenRow = ({ now }: { now: Taille }) => (
  <div class="table-odds">
    {now.coups.at(-1)?.rows[now.next_row].total === null ? (
      <Prompt text={`${t().table.hiddenRow} ${t().table.markEnd}`} label={t().more.endRow} line="/" />
    ) : (
      <p class="panel quiet">{t().table.hiddenRow}</p>
    )}
  </div>
);
