import { chooseLog, enterLine, exploreLink, figures, follow, goTo, importLog, press, saveRules, tap } from "./page.mjs";
import { REFAIT, shuffledShoe } from "./shoe.mjs";

/** Brings up every screen, dialog and notice in turn, and calls `look` with the name of each. */
export async function tour(page, look) {
  async function lookAtDialog(name) {
    await page.locator("dialog[open]:not(:has([aria-busy]))").waitFor();
    await look(name);
    await press(page, "Close");
  }
  await figures(page);
  await look("welcome");
  await press(page, "How it works");
  await lookAtDialog("help");
  await press(page, "Join mid-taille");
  await lookAtDialog("join");
  await tap(page, REFAIT);
  await figures(page);
  await look("refait");
  await press(page, /^Noir · Value/);
  await lookAtDialog("fraction");
  await press(page, "Change: 9 (red)");
  await page.getByText("Other repairs").click();
  await lookAtDialog("repair");
  await press(page, "More");
  await lookAtDialog("more");
  await press(page, "More");
  await press(page, "Burn a shown card");
  await lookAtDialog("shown-burn");
  await enterLine(page, "burn 5");
  await tap(page, Array(13).fill("2h").join(" "));
  await figures(page);
  await look("refused");
  await press(page, "Show the others");
  await lookAtDialog("others");
  await press(page, "Missed");
  await page.getByText("A missed card hides").waitFor();
  await look("missed");

  await saveRules(page, { "Any tie pays (to 1)": "8" });
  await page.getByText("Rules file", { exact: true }).click();
  await page.getByText("Limits", { exact: true }).click();
  await look("settings");
  await press(page, "Start a new log");
  await lookAtDialog("new-log");
  await goTo(page, "history");
  await chooseLog(page, "Kh Kx");
  await lookAtDialog("bad-import");
  await chooseLog(page, "Kh");
  await lookAtDialog("import");
  await importLog(page, shuffledShoe(3).slice(0, 50).join(" "));
  await figures(page);
  await look("history");
  await goTo(page, "table");
  await figures(page);
  await page.getByText("More figures").click();
  await look("table");

  const questions = {
    explore: { packs: "1", noir: "Kh" },
    targets: { ask: "hit", counts: "4,4,4,4,4,4,4,4,4,16" },
    series: { ask: "series", packs: "6" },
  };
  for (const [name, question] of Object.entries(questions)) {
    await follow(page, exploreLink(question));
    await figures(page);
    await look(name);
  }
  await follow(page, "#explore?pakcs=1");
  await look("bad-link");

  await goTo(page, "table");
  await page.evaluate(() => localStorage.setItem("refait.taille", "{"));
  await tap(page, "2c");
  await page.getByText("changed in another tab").waitFor();
  await look("other-tab");
  await press(page, "Continue here");
  await page.getByText("could not be read").waitFor();
  await look("damaged");
  await page.goto(new URL("notices.html", page.url()).href);
  await look("notices");
}
