import { Button, Field } from "../parts/fields";
import { t } from "../text";
import { rankLetter, VALUES } from "../text/cards";
import { splitCounts } from "./draft";

/** Two numbers are more likely one with a comma in it. */
const SHORTEST_LIST = 3;
/** The core names its own limit. This one keeps a wrong paste from freezing the page. */
const MOST_BOXES = 200;

interface Props {
  counts: string[];
  /** Rows with targets can be drawn from an urn of any values. */
  anyLength: boolean;
  onChange: (counts: string[]) => void;
}

/** A box for each value. A list that is pasted into any of them fills them all. */
export function CountsField({ counts, anyLength, onChange }: Props) {
  const words = t().explore;
  const isShoe = counts.length === VALUES.length;
  const problemOf = (count: string) => (/^\s*\d*\s*$/.test(count) ? undefined : words.oneCount);
  function takeList(text: string) {
    const list = splitCounts(text);
    const isList = list.length >= SHORTEST_LIST && list.length <= MOST_BOXES;
    if (isList) onChange(list);
    return isList;
  }
  return (
    <fieldset class="field stack">
      <legend>{t().fields.counts}</legend>
      <div class="counts">
        {counts.slice(0, MOST_BOXES).map((count, i) => (
          <Field
            key={i}
            name="counts"
            label={isShoe ? rankLetter(i + 1) : String(i + 1)}
            value={count}
            problem={problemOf(count)}
            onChange={(next) => onChange(counts.with(i, next))}
            onPaste={takeList}
            numeric
            required
          />
        ))}
      </div>
      {counts.some(problemOf) && (
        <p class="fault" role="alert">
          {words.oneCount}
        </p>
      )}
      {isShoe ? <small>{words.countsHint}</small> : <p class="warning">{words.notAShoe(counts.length)}</p>}
      {(anyLength || !isShoe) && (
        <div class="menu">
          <Button label={words.moreValues} onClick={() => onChange([...counts, "0"])} />
          {counts.length > 1 && <Button label={words.fewerValues} onClick={() => onChange(counts.slice(0, -1))} />}
        </div>
      )}
    </fieldset>
  );
}
