import { ExploreScreen } from "./explore/explore-screen";
import { HistoryScreen } from "./history/history-screen";
import { Blocked } from "./parts/blocked";
import { Notices } from "./parts/notices";
import { SettingsScreen } from "./settings/settings-screen";
import { dialog } from "./state/dialog";
import { route, SCREENS } from "./state/route";
import { isBlocked } from "./state/taille";
import { RepairDialog } from "./table/repair-dialog";
import { TableScreen } from "./table/table-screen";
import { t } from "./text";

const VIEWS = { table: TableScreen, history: HistoryScreen, explore: ExploreScreen, settings: SettingsScreen };

export function App() {
  const { screen } = route.value;
  const needsTaille = screen === "table" || screen === "history";
  const View = needsTaille && isBlocked.value ? Blocked : VIEWS[screen];
  return (
    <>
      <header class="bar">
        <span class="brand">refait</span>
        <nav aria-label={t().navigation}>
          {SCREENS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === screen ? "page" : undefined}>
              {t().screens[name]}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h1 class="unseen">{t().screens[screen]}</h1>
        <Notices />
        <View />
      </main>
      <OpenDialog />
    </>
  );
}

function OpenDialog() {
  const shown = dialog.value;
  // The key gives each entry a dialog of its own, as one repair can lead to another.
  return shown && "repair" in shown ? <RepairDialog key={shown.repair.at} entry={shown.repair} /> : shown;
}
