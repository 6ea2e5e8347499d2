import type { Limits } from "../core/protocol";
import { DeviceStatus } from "../device/status";
import { FigureTable, Line } from "../parts/figure-table";
import { about } from "../state/about";
import { t } from "../text";
import { formatNumber } from "../text/numbers";

export function About() {
  const words = t().about;
  const core = about.value;
  return (
    <section class="panel stack">
      <h2>refait {core?.version}</h2>
      <p>{words.privacy}</p>
      <DeviceStatus />
      {core && (
        <details>
          <summary>{words.limitsTitle}</summary>
          <FigureTable>
            {(Object.keys(words.limits) as (keyof Limits)[]).map((limit) => (
              <Line key={limit} label={words.limits[limit]}>
                <td>{formatNumber(core.limits[limit])}</td>
              </Line>
            ))}
          </FigureTable>
        </details>
      )}
      <a href="notices.html">{words.licences}</a>
    </section>
  );
}
