import { t } from "../text";
import { formatNumber } from "../text/numbers";

interface Line {
  label: string;
  /** One for each coup; undefined until it is solved. */
  values: (number | undefined)[];
}

const [WIDTH, HEIGHT] = [340, 190];
const PLOT = { left: 50, right: WIDTH - 10, top: 10, bottom: HEIGHT - 22 };

/** Round numbers, zero among them, that span the values. */
function ticksFor(values: number[]) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = (high - low || 0.01) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

export function Chart({ lines, coups }: { lines: Line[]; coups: number[] }) {
  const ticks = ticksFor(lines.flatMap(({ values }) => values.filter((value) => value !== undefined)));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (i: number) => PLOT.left + 6 + (i * (PLOT.right - PLOT.left - 12)) / Math.max(1, coups.length - 1);
  const y = (value: number) => PLOT.bottom - ((value - low) * (PLOT.bottom - PLOT.top)) / (high - low);
  const labelEvery = Math.ceil(coups.length / 8);
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t().history.chartLabel}>
        <rect class="gain-zone" x={PLOT.left} y={PLOT.top} width={PLOT.right - PLOT.left} height={y(0) - PLOT.top} />
        {ticks.map((tick) => (
          <g key={tick}>
            <line class={tick === 0 ? "zero" : "grid"} x1={PLOT.left} x2={PLOT.right} y1={y(tick)} y2={y(tick)} />
            <text x={PLOT.left - 5} y={y(tick) + 3.5} text-anchor="end">
              {formatNumber(tick, "axis")}
            </text>
          </g>
        ))}
        {coups.map(
          (coup, i) =>
            i % labelEvery === 0 && (
              <text key={coup} x={x(i)} y={HEIGHT - 6} text-anchor="middle">
                {coup}
              </text>
            ),
        )}
        {lines.map(({ label, values }, index) => {
          const points = values.flatMap((value, i) => (value === undefined ? [] : [[x(i), y(value)]]));
          return (
            <g key={label} class={`line line-${index}`}>
              <polyline points={points.join(" ")} />
              {points.map(([cx, cy]) => (
                <circle key={cx} cx={cx} cy={cy} r={1.6} />
              ))}
            </g>
          );
        })}
      </svg>
      <figcaption class="actions">
        {lines.map(({ label }, index) => (
          <span key={label}>
            <svg class={`line line-${index}`} width="26" height="8" aria-hidden="true">
              <polyline points="0,4 26,4" />
            </svg>{" "}
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
