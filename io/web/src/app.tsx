import { computed } from "@preact/signals";
import { useAwake } from "./device/use-awake";
import { ExploreScreen } from "./explore/explore-screen";
import { keptLink } from "./explore/link";
import { HistoryScreen } from "./history/history-screen";

import { Notices } from "./parts/notices";
import { SettingsScreen } from "./settings/settings-screen";
import { dialog } from "./state/dialog";
import { saved } from "./state/library";
import { route, SCREENS } from "./state/route";

import { RepairDialog } from "./table/repair-dialog";
import { TableScreen } from "./table/table-screen";
import { t } from "./text";

const VIEWS = { table: TableScreen, history: HistoryScreen, explore: ExploreScreen, settings: SettingsScreen };

const linkOf = (screen: keyof typeof VIEWS) => (screen === "explore" ? keptLink.value : `#${screen}`);

/** An empty taille counts if a shuffle began it. */
const isFollowed = computed(() => saved.value?.summary?.blank === false || saved.value?.follows !== undefined);

export function App() {
  const { screen } = route.value;
  useAwake((screen === "table" || screen === "history") && isFollowed.value);
  const View = VIEWS[screen];
  return (
    <>
      <header class="bar">
        <span class="brand">refait</span>
        <nav aria-label={t().navigation}>
          {SCREENS.map((name) => (
            <a key={name} href={linkOf(name)} aria-current={name === screen ? "page" : undefined}>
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
