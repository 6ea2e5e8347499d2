import type { Limits } from "../core/protocol";
import { DeviceStatus } from "../device/status";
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
          <table class="figures">
            <tbody>
              {(Object.keys(words.limits) as (keyof Limits)[]).map((limit) => (
                <tr key={limit}>
                  <th scope="row">{words.limits[limit]}</th>
                  <td>{formatNumber(core.limits[limit])}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
      <a href="notices.html">{words.licences}</a>
    </section>
  );
}
