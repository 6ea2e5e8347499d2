import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app";
import { registerOffline } from "./offline/register";
import { askAbout } from "./state/about";
import { followHash, route } from "./state/route";
import { watchOtherTabs } from "./state/save";
import { followOtherTabs, settings } from "./state/settings";
import { openSaved } from "./state/taille";
import "./styles/index.css";
import { tableSolver } from "./table/table-odds";
import { t } from "./text";

effect(() => {
  document.documentElement.lang = settings.value.language;
  document.documentElement.dataset.theme = settings.value.theme;
  document.title = `${t().screens[route.value.screen]} · refait`;
});

followHash();
followOtherTabs();
openSaved();
watchOtherTabs();
render(<App />, document.getElementById("app")!);

// One after another, so that the core is downloaded once and then found in the browser's cache.
askAbout()
  .then(() => tableSolver.load())
  .then(registerOffline)
  .catch(console.warn);
