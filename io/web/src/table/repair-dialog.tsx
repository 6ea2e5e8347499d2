import { useState } from "preact/hooks";
import type { Entry } from "../core/protocol";
import { Dialog } from "../parts/dialog";
import { Segments } from "../parts/fields";
import { lineFor } from "../state/move";
import { taille } from "../state/taille";
import { t } from "../text";
import { entryName } from "../text/cards";
import { Keys } from "./keys";
import { CardsForm, CountForm } from "./line-forms";
import { useAttempt } from "./use-attempt";

export function RepairDialog({ entry }: { entry: Entry }) {
  const words = t().repair;
  const { send, refusal } = useAttempt();
  const [place, setPlace] = useState<keyof typeof words.places>("instead");
  const fix = (replacement: string) => send(`fix ${entry.at} ${replacement}`);
  const put = (word: string) =>
    fix({ instead: word, before: `${word} ${entry.word}`, after: `${entry.word} ${word}` }[place]);
  const putCard = (word: string) => put(entry.kind === "shown_burn" && place === "instead" ? `burn ${word}` : word);
  const action = (label: string, run: () => void) => (
    <button type="button" class="button" onClick={run}>
      {label}
    </button>
  );
  return (
    <Dialog title={t().entries.change(entryName(entry))}>
      {refusal}
      {entry.kind === "burn" ? (
        <CountForm
          label={t().more.burnCount}
          initial={String(entry.copies)}
          onCount={(count) => fix(`burn ${count}`)}
        />
      ) : (
        <>
          <Segments label={words.place} value={place} options={words.places} onChange={setPlace} />
          <Keys onKey={(face) => putCard(lineFor(taille.value?.keys ?? [], face))} />
        </>
      )}
      <div class="actions">
        {action(words.remove, () => fix("-"))}
        {entry.kind !== "burn" && action(t().entries.missed(1), () => put("?"))}
      </div>
      {entry.kind !== "burn" && (
        <details>
          <summary>{words.further}</summary>
          <div class="stack">
            <CardsForm onCards={putCard} />
            {action(words.endRow, () => fix(`${entry.word} /`))}
            {action(words.startCoup, () => fix(`coup ${entry.word}`))}
          </div>
        </details>
      )}
    </Dialog>
  );
}
