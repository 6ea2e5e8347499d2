import { closeDialog } from "../state/dialog";
import { exportLog } from "../state/files";
import { overtaken } from "../state/save";
import { isBlank, replaceLog, taille } from "../state/taille";
import { t } from "../text";

/** The last step before another log takes the place of the current one. */
export function ReplaceChoice({ log, label, onReplace }: { log: string; label: string; onReplace: () => unknown }) {
  const hasCards = taille.value !== null && !isBlank(taille.value);
  const replace = () => {
    replaceLog(log);
    if (overtaken.value) location.hash = "table";
    else onReplace();
    closeDialog();
  };
  return (
    <>
      {hasCards && <p>{t().history.replaces}</p>}
      <div class="actions">
        <button type="button" class="button primary" onClick={replace}>
          {label}
        </button>
        {hasCards && (
          <button type="button" class="button" onClick={() => void exportLog()}>
            {t().history.exportFirst}
          </button>
        )}
      </div>
    </>
  );
}
