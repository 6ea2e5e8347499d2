import { faultOf, resultOf } from "../core/answer";
import type { Position, Rules } from "../core/protocol";
import { useOwnSolver, useSolved } from "../core/use-solved";
import { BET_NAMES, BETS } from "./bets";
import { Dialog } from "./dialog";
import { FaultAlert } from "./fault-text";
import { Figure } from "./figure";
import { openDialog } from "../state/dialog";
import { t } from "../text";
import { formatNumber } from "../text/numbers";

function Estimate({ label, value }: { label: string; value: number }) {
  const text = `≈${formatNumber(value, "chance")}`;
  const explain = () =>
    openDialog(
      <Dialog title={label}>
        <p class="large">{text}</p>
        <p>
          {t().prison.legend} {t().prison.estimate}
        </p>
      </Dialog>,
    );
  return (
    <button type="button" class="figure" aria-label={`${label}: ${text}`} aria-haspopup="dialog" onClick={explain}>
      {text}
    </button>
  );
}

export function PrisonAdvice({ position, rules }: { position: Position | null; rules: Rules }) {
  const words = t().prison;
  const answer = useSolved(useOwnSolver(), position && { ask: "prison", position, rules });
  const bets = resultOf(answer)?.bets;
  return (
    <section class="panel tight prison" aria-label={words.title} aria-busy={!answer}>
      <h2>{words.title}</h2>
      <FaultAlert fault={faultOf(answer)} />
      <dl>
        {BETS.map((name) => {
          const bet = bets?.[name];
          const label = `${BET_NAMES[name]} · ${words.worth}`;
          return (
            <div key={name} data-prison={name}>
              <dt>{BET_NAMES[name]}</dt>
              <dd class={`choice ${bet?.choice ?? ""}`}>
                {bet ? words.choices[bet.choice] + (bet.proven ? "" : "*") : "…"}
              </dd>
              <dd>
                {bet?.worth === null ? (
                  <Estimate label={label} value={bet.estimate} />
                ) : (
                  <Figure name={`bets.${name}.worth`} label={label} of={bet?.worth} as="chance" />
                )}
              </dd>
            </div>
          );
        })}
      </dl>
      <small class="legend">{words.legend} </small>
      {bets && BETS.some((name) => !bets[name].proven) && <small>{words.unproven}</small>}
    </section>
  );
}
