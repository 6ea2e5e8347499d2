import { useState } from "preact/hooks";
import { type Answer, faultOf } from "../core/answer";
import type { Kept } from "../core/protocol";
import { useAnswer } from "../core/use-solved";
import { Dialog } from "../parts/dialog";
import { FaultAlert, Warnings } from "../parts/fault-text";
import { Button, FileButton, Select } from "../parts/fields";
import { HouseName } from "../parts/house-name";
import { closeDialog, openDialog } from "../state/dialog";
import { type Encoding, readLog } from "../state/files";
import { addTailles } from "../state/library";
import { language, LANGUAGES } from "../state/settings";
import { t } from "../text";
import { cardsLeft } from "../text/cards";

export const ImportButton = () => (
  <FileButton label={t().history.import} onFile={(file) => openDialog(<ImportDialog file={file} />)} />
);

function ImportDialog({ file }: { file: File }) {
  const words = t().history;
  const [lang, setLang] = useState(language.value);
  const [encoding, setEncoding] = useState<Encoding | null>(null); // until the file proves not to be UTF-8
  const tried = encoding ?? "utf-8";
  const answer = useAnswer(`${lang} ${tried}`, () => readLog(file, lang, tried));
  if (!encoding && faultOf(answer)?.kind === "encoding") setEncoding(tried);
  return (
    <Dialog title={words.import}>
      <strong>{file.name}</strong>
      <Select label={words.notation} value={lang} options={LANGUAGES} onChange={setLang} />
      {encoding && <Select label={words.encoding} value={encoding} options={words.encodings} onChange={setEncoding} />}
      {answer ? <Reading file={file} answer={answer} /> : <p aria-busy>{t().table.loading}</p>}
    </Dialog>
  );
}

function Reading({ file, answer }: { file: File; answer: Answer<"import"> }) {
  const words = t().history;
  if ("refusal" in answer) {
    return (
      <>
        <FaultAlert fault={answer.refusal} />
        <p>{words.unchanged}</p>
      </>
    );
  }
  const { earlier, summary, coups, cards_left, burn } = answer.result;
  function add(tailles: Kept[]) {
    void addTailles(tailles, Math.min(file.lastModified, Date.now() - tailles.length));
    closeDialog();
  }
  return (
    <>
      <p>
        {words.holds(earlier.length + 1)} {words.coup(coups.at(-1)?.number ?? 1)} · {cardsLeft(cards_left, burn)}
      </p>
      <HouseName house={summary.house} />
      <Warnings warnings={answer.warnings} />
      <Button label={words.useLog} primary onClick={() => add([...earlier, answer.result])} />
    </>
  );
}
