import type { Coup, Odds } from "../core/protocol";
import { Aside, Call, CoupRows } from "../parts/coup-rows";
import { Figure } from "../parts/figure";
import { hasBegun } from "../state/taille";
import { t } from "../text";
import type { Measure } from "./measures";

export function PastCoup({ coup, odds, measures }: { coup: Coup; odds: Odds | null; measures: Measure[] }) {
  const title = t().history.coup(coup.number);
  return (
    <article class="panel past-coup stack" data-coup={coup.number}>
      <div class="spread">
        <h2>{title}</h2>
        {coup.cards_left_before !== null && <small>{t().history.before(coup.cards_left_before)}</small>}
      </div>
      <Aside entries={coup.aside} />
      {hasBegun(coup) && <CoupRows coup={coup} />}
      {coup.state !== "current" && (
        <p class="call">
          <Call coup={coup} />
        </p>
      )}
      <dl>
        {measures.map(({ name, label, of }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              <Figure name={name} label={`${title} · ${label}`} of={odds ? of(odds) : undefined} as="gain" />
            </dd>
          </div>
        ))}
      </dl>
    </article>
  );
}
