import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app";
import { tableSolver } from "./core/solver";
import { watchInstalling } from "./device/install";
import { readLasting } from "./device/lasting";
import { startOffline } from "./offline/register";
import { askAbout } from "./state/about";
import { closeDialogOnBack } from "./state/dialog";
import { ignoreDoubleTaps, takeOverlappingTaps } from "./state/gestures";
import { OPEN, starting } from "./state/library";
import { firstItems } from "./state/migration";
import { followHash, route } from "./state/route";
import { language, theme } from "./state/settings";
import { change, followOtherTabs, items, synchronise } from "./state/storage";
import { startDealing } from "./state/taille";
import "./styles/index.css";
import { t } from "./text";

followHash();
closeDialogOnBack();
ignoreDoubleTaps();
takeOverlappingTaps();
followOtherTabs();
watchInstalling();
readLasting();

// One after another, so that the core is downloaded once and then found in the browser's cache.
void askAbout()
  .then(() => tableSolver.load())
  .catch(console.warn)
  .then(startOffline);

async function start() {
  const wasRead = (await synchronise()) || (await synchronise());
  if (!items.value.has(OPEN)) void change(firstItems());
  // The storage may yet prove to hold tailles, which the cards tapped meanwhile must not join.
  if (!wasRead) void change(starting(null));
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
    document.title = `${t().screens[route.value.screen]} · refait`;
  });
  startDealing();
  render(<App />, document.getElementById("app")!);
}

void start();
