import { Aside } from "../parts/coup-rows";
import { Dialog } from "../parts/dialog";
import { entriesOf, taille } from "../state/taille";
import { t } from "../text";

/** The entries at these addresses, coup by coup. */
export function Others({ others }: { others: string[] }) {
  return (
    <ul class="others">
      {taille.value?.coups.map((coup) => {
        const found = entriesOf(coup).filter(({ at }) => others.includes(at));
        return (
          found.length > 0 && (
            <li key={coup.number}>
              <small>{t().history.coup(coup.number)}</small>
              <Aside entries={found} />
            </li>
          )
        );
      })}
    </ul>
  );
}

export const OthersDialog = ({ others }: { others: string[] }) => (
  <Dialog title={t().others.title}>
    <p>{t().others.text}</p>
    <Others others={others} />
  </Dialog>
);
