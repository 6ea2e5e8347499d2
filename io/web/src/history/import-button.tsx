import { useEffect, useState } from "preact/hooks";
import { type Answer, faultOf } from "../core/answer";
import { Dialog } from "../parts/dialog";
import { FaultAlert, Warnings } from "../parts/fault-text";
import { FileButton, Select } from "../parts/fields";
import { ReplaceChoice } from "../parts/replace-choice";
import { openDialog } from "../state/dialog";
import { type Encoding, readLog } from "../state/files";
import { changeSettings, LANGUAGES } from "../state/settings";
import { currentSetup } from "../state/taille";
import { t } from "../text";
import { cardsLeft } from "../text/cards";

export const ImportButton = () => (
  <FileButton label={t().history.import} onFile={(file) => openDialog(<ImportDialog file={file} />)} />
);

function ImportDialog({ file }: { file: File }) {
  const words = t().history;
  const [lang, setLang] = useState(currentSetup().lang);
  const [encoding, setEncoding] = useState<Encoding | null>(null); // until the file proves not to be UTF-8
  const [read, setRead] = useState<{ asked: string; answer: Answer<"import"> } | null>(null);
  const asked = `${lang} ${encoding ?? "utf-8"}`;
  useEffect(() => {
    let wanted = true;
    void readLog(file, lang, encoding ?? "utf-8").then((answer) => {
      if (!wanted) return;
      if (faultOf(answer)?.kind === "encoding") setEncoding(encoding ?? "utf-8");
      setRead({ asked, answer });
    });
    return () => void (wanted = false);
  }, [file, asked]);
  return (
    <Dialog title={words.import}>
      <strong>{file.name}</strong>
      <Select label={words.notation} value={lang} options={LANGUAGES} onChange={setLang} />
      {encoding && <Select label={words.encoding} value={encoding} options={words.encodings} onChange={setEncoding} />}
      {read?.asked === asked ? <Reading answer={read.answer} /> : <p aria-busy>{t().table.loading}</p>}
    </Dialog>
  );
}

function Reading({ answer }: { answer: Answer<"import"> }) {
  const words = t().history;
  if ("refusal" in answer) {
    return (
      <>
        <FaultAlert fault={answer.refusal} />
        <p>{words.unchanged}</p>
      </>
    );
  }
  const { log, rules, taille, coups, cards_left, burn } = answer.result;
  const hasRules = Object.keys(rules).length > 0;
  return (
    <>
      <p>
        {t().table.place(taille, coups.at(-1)?.number ?? 1)} · {cardsLeft(cards_left, burn)}
      </p>
      <Warnings warnings={answer.warnings} />
      {hasRules && <p>{words.bringsRules}</p>}
      <ReplaceChoice log={log} label={words.useLog} onReplace={() => hasRules && changeSettings({ rules })} />
    </>
  );
}
