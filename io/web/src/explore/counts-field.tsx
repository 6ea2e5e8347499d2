import { Field } from "../parts/fields";
import { VALUES } from "../state/move";
import { t } from "../text";
import { rankLetter } from "../text/cards";

/** A box for each value, and the same counts as one line, which can be pasted into and may have another length. */
export function CountsField({ value, onChange }: { value: string; onChange: (counts: string) => void }) {
  const words = t().explore;
  const counts = value.split(",");
  return (
    <>
      {counts.length === VALUES.length && (
        <div class="counts" role="group" aria-label={words.counts}>
          {VALUES.map((rank, i) => (
            <Field
              key={rank}
              label={rankLetter(rank)}
              value={counts[i] ?? ""}
              onChange={(count) => onChange(counts.with(i, count).join())}
              numeric
              required
            />
          ))}
        </div>
      )}
      <Field label={words.counts} hint={words.countsHint} value={value} onChange={onChange} required />
    </>
  );
}
