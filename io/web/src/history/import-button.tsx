import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../core/answer";
import type { Language } from "../core/protocol";
import { Dialog } from "../parts/dialog";
import { FaultAlert, Warnings } from "../parts/fault-text";
import { FileButton, Select } from "../parts/fields";
import { ReplaceChoice } from "../parts/replace-choice";
import { openDialog } from "../state/dialog";
import { readLog } from "../state/files";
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
  const [read, setRead] = useState<{ lang: Language; answer: Answer<"import"> } | null>(null);
  useEffect(() => {
    let wanted = true;
    void readLog(file, lang).then((answer) => wanted && setRead({ lang, answer }));
    return () => void (wanted = false);
  }, [file, lang]);
  return (
    <Dialog title={words.import}>
      <strong>{file.name}</strong>
      <Select label={words.notation} value={lang} options={LANGUAGES} onChange={setLang} />
      {read?.lang === lang ? <Reading answer={read.answer} /> : <p aria-busy>{t().table.loading}</p>}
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
