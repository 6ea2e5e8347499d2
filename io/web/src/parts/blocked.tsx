import { useEffect } from "preact/hooks";
import { ImportButton } from "../history/import-button";
import { closeDialog } from "../state/dialog";
import { download, exportLog } from "../state/files";
import { overtaken } from "../state/save";
import { damaged, openSaved, replaceLog } from "../state/taille";
import { t } from "../text";
import { FaultAlert } from "./fault-text";

/** Stands in for the taille while this tab must not change it. */
export function Blocked() {
  useEffect(closeDialog, []);
  return (
    <div class="page narrow">
      <section class="panel stack" role="alert">
        {overtaken.value ? <Overtaken /> : <Damaged />}
      </section>
    </div>
  );
}

function Overtaken() {
  const words = t().blocked;
  return (
    <>
      <h2>{words.otherTab}</h2>
      <p>{words.otherTabText}</p>
      <div class="actions">
        <button type="button" class="button primary" onClick={openSaved}>
          {words.continueHere}
        </button>
        <button type="button" class="button" onClick={() => void exportLog()}>
          {words.ownCopy}
        </button>
      </div>
    </>
  );
}

function Damaged() {
  const words = t().blocked;
  if (!damaged.value) return null;
  const { text, fault } = damaged.value;
  return (
    <>
      <h2>{words.damaged}</h2>
      <p>{words.damagedText}</p>
      <FaultAlert fault={fault} />
      <div class="actions">
        <button type="button" class="button primary" onClick={() => download("refait-damaged.log", text)}>
          {words.download}
        </button>
        <ImportButton />
        <button type="button" class="button" onClick={() => replaceLog(null)}>
          {words.startAfresh}
        </button>
      </div>
    </>
  );
}
