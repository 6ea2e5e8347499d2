import { faultOf, resultOf } from "../core/answer";
import type { Position } from "../core/protocol";
import { useOwnSolver, useSolved } from "../core/use-solved";
import { BET_NAMES, BETS } from "./bets";
import { FaultAlert } from "./fault-text";
import { Figure } from "./figure";
import { rules } from "../state/settings";
import { t } from "../text";
import { formatNumber } from "../text/numbers";

export function PrisonAdvice({ position }: { position: Position | null }) {
  const words = t().prison;
  const answer = useSolved(useOwnSolver(), position && { ask: "prison", position, rules: rules.value });
  const bets = resultOf(answer)?.bets;
  return (
    <section class="panel tight prison" aria-label={words.title} aria-busy={!answer}>
      <h2>{words.title}</h2>
      <FaultAlert fault={faultOf(answer)} />
      <dl>
        {BETS.map((name) => {
          const bet = bets?.[name];
          return (
            <div key={name} data-prison={name}>
              <dt>{BET_NAMES[name]}</dt>
              <dd class={`choice ${bet?.choice ?? ""}`}>
                {bet ? words.choices[bet.choice] + (bet.proven ? "" : "*") : "…"}
              </dd>
              <dd>
                {bet?.worth === null ? (
                  <span class="figure pending">≈{formatNumber(bet.estimate, "chance")}</span>
                ) : (
                  <Figure
                    name={`bets.${name}.worth`}
                    label={`${BET_NAMES[name]} · ${words.worth}`}
                    of={bet?.worth}
                    as="chance"
                  />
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
