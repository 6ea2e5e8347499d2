import type { Series } from "../core/protocol";
import { Cell, FigureTable, Line } from "../parts/figure-table";
import { t } from "../text";

export function SeriesTable({ series }: { series: Series }) {
  const words = t().series;
  const lines = [
    ["exact", words.exact, series.exact],
    ["printed", words.printed, series.printed],
    ["terms.1.sum", words.twoTerms, series.printed && series.terms[1]?.sum],
    ["replacement", words.replacement, series.replacement],
  ] as const;
  const best = Math.max(1, ...series.terms.map((term) => term.correct_digits ?? 0));
  return (
    <>
      <div class="panel stack">
        <p>{t().explore.hit(series.targets.join(",\u00a0"))}</p>
        <FigureTable>
          {lines.map(
            ([name, label, figure]) =>
              figure && (
                <Line key={name} label={label}>
                  <Cell name={name} label={[label]} of={figure} as="long" />
                </Line>
              ),
          )}
        </FigureTable>
        <small>
          {series.printed && words.slip} {words.text}{" "}
          {series.convergence_guaranteed ? words.converges : words.mayDiverge}
        </small>
      </div>
      <div class="panel tight wide">
        <FigureTable class="series" heads={[words.order, words.term, words.sum, words.error, words.digits]}>
          {series.terms.map((term, i) => (
            <Line key={term.order} label={term.order}>
              {(["term", "sum", "error"] as const).map((part) => (
                <Cell
                  key={part}
                  name={`terms.${i}.${part}`}
                  label={[`${words.order} ${term.order}`, words[part]]}
                  of={term[part]}
                  as={part === "sum" ? "sum" : "scientific"}
                />
              ))}
              <td class="digits" style={{ "--share": (term.correct_digits ?? best) / best }}>
                {term.correct_digits ?? words.all}
              </td>
            </Line>
          ))}
        </FigureTable>
      </div>
    </>
  );
}
