import { useState } from "preact/hooks";
import type { Odds } from "../core/protocol";
import { FIRST_TOTAL } from "../parts/bets";
import { Figure } from "../parts/figure";
import { t } from "../text";

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The joint table. It is one stop for the Tab key, and the arrows move within it. */
export function HeatMap({ odds: { joint = [] } }: { odds: Odds }) {
  const words = t().explore;
  const [[row, column], setFocused] = useState<[number, number]>([0, 0]);
  const greatest = Math.max(...joint.flat().map(({ value }) => value)) || 1;
  const move = (event: KeyboardEvent & { currentTarget: HTMLTableSectionElement }) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.rows[row + step[0]]?.querySelectorAll("button")[column + step[1]]?.focus();
  };
  return (
    <section class="panel heat-map">
      <h3>{words.joint}</h3>
      <small>{words.jointHint}</small>
      <table>
        <thead>
          <tr>
            <td />
            {joint.map((_, rouge) => (
              <th key={rouge} scope="col">
                {FIRST_TOTAL + rouge}
              </th>
            ))}
          </tr>
        </thead>
        <tbody onKeyDown={move}>
          {joint.map((chances, noir) => (
            <tr key={noir}>
              <th scope="row">{FIRST_TOTAL + noir}</th>
              {chances.map((chance, rouge) => (
                <td
                  key={rouge}
                  class={noir === rouge ? "diagonal" : undefined}
                  style={{ "--share": chance.value / greatest }}
                  onFocusIn={() => setFocused([noir, rouge])}
                >
                  <Figure
                    name={`joint.${noir}.${rouge}`}
                    label={`Noir ${FIRST_TOTAL + noir}, Rouge ${FIRST_TOTAL + rouge}`}
                    of={chance}
                    as={chance.value < 0.0995 ? "cell" : "wideCell"}
                    tabIndex={noir === row && rouge === column ? 0 : -1}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
