import type { Answer } from "../core/answer";
import { Dialog } from "../parts/dialog";
import { FaultAlert, Warnings } from "../parts/fault-text";
import { FileButton } from "../parts/fields";
import { ReplaceChoice } from "../parts/replace-choice";
import { openDialog } from "../state/dialog";
import { readLog } from "../state/files";
import { changeSettings } from "../state/settings";
import { cardsLeft } from "../table/felt";
import { t } from "../text";

export function ImportButton() {
  const read = async (file: File) => openDialog(<ImportDialog name={file.name} answer={await readLog(file)} />);
  return <FileButton label={t().history.import} onFile={read} />;
}

function ImportDialog({ name, answer }: { name: string; answer: Answer<"import"> }) {
  const words = t().history;
  if ("refusal" in answer) {
    return (
      <Dialog title={words.import}>
        <FaultAlert fault={answer.refusal} />
        <p>{words.unchanged}</p>
      </Dialog>
    );
  }
  const { result, warnings } = answer;
  const hasRules = Object.keys(result.rules).length > 0;
  return (
    <Dialog title={words.import}>
      <p>
        <strong>{name}</strong>
        <br />
        {t().table.place(result.taille, result.coups.at(-1)?.number ?? 1)} · {cardsLeft(result)}
      </p>
      <Warnings warnings={warnings} />
      {hasRules && <p>{words.bringsRules}</p>}
      <ReplaceChoice
        log={result.log}
        label={words.useLog}
        onReplace={() => hasRules && changeSettings({ rules: result.rules })}
      />
    </Dialog>
  );
}
