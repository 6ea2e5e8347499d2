import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  alertText,
  assertFigures,
  choose,
  chooseLog,
  exploreLink,
  exported,
  figures,
  follow,
  goTo,
  houseShown,
  importLog,
  press,
  saveHouse,
  tap,
  typeLine,
} from "./support/page.mjs";
import { answer, program } from "./support/program.mjs";
import { replies } from "./support/replies.mjs";
import { visit } from "./support/visit.mjs";

test("the page starts in the browser's language, and keeps the language and theme chosen", async (t) => {
  const page = await visit(t, "", { locale: "fr-FR" });
  await figures(page);
  assert.match(await page.locator('[data-figure="bets.noir.ev"]').innerText(), /^−1,09\s%$/);
  await tap(page, "Kh 9s");
  await assertFigures(page, JSON.parse(program(["odds", "--noir", "Kh 9s"])));
  await goTo(page, "settings");
  await choose(page, "Sombre");
  await choose(page, "Italiano");
  await page.getByText("Aspetto").waitFor();
  await goTo(page, "table");
  await figures(page);
  await page.reload();
  await page.locator("nav").waitFor();
  assert.deepEqual(await page.locator("nav a").allInnerTexts(), ["Tavolo", "Storico", "Esplora", "Opzioni"]);
  const root = await page.locator("html").evaluate((html) => [html.lang, getComputedStyle(html).colorScheme]);
  assert.deepEqual(root, ["it", "dark"]);
});

test("a bad or doubtful value is refused at its field, and nothing of the form is applied", async (t) => {
  const page = await visit(t);
  const usual = await figures(page);
  for (const [label, value, words] of [
    ["Insurance premium", "lots", /lots/],
    ["Insurance premium", "1", /1% or 100%/],
    ["Insurance premium", "0,5", /0\.5 may mean 0\.5% or 50%/],
    ["Named tie pays (to 1)", "1.000", /write 1 or 1000/],
    ["Cards never dealt", "400", /400 is more than the 312/],
    ["Number of packs", "0", /too small/],
  ]) {
    await goTo(page, "settings");
    await page.getByLabel("Prisons").selectOption("3");
    await page.getByLabel(label).fill(value);
    await press(page, "Save");
    assert.match(await alertText(page), words);
    assert.equal(await page.getByLabel(label).getAttribute("aria-invalid"), "true");
    assert.equal(await page.locator("[aria-invalid=true]").count(), 1);
    await page.getByText("not in force until you save").waitFor();
    await goTo(page, "table");
    assert.deepEqual(await figures(page), usual);
    assert.equal(await houseShown(page), "House: 6 packs · usual rules");
  }
});

test("a box takes a number as it is meant, or refuses it", async (t) => {
  const REFUSED = null;
  const amounts = { "8,5": "17/2", "8.50": "17/2", "17/2": "17/2", "8.125": "65/8", "1 000": "1000", "0.500": "1/2" };
  const doubtful = (...texts) => Object.fromEntries(texts.map((text) => [text, REFUSED]));
  const pays = { ...amounts, ...doubtful("1.000", " 1.250 ", "1,000", "8 5", "8:1") };
  const wholes = { " 32 ": "32", "32,0": "32", ...doubtful("32,5", "32.5", "3 2", "32.000", "32,000", "32%") };
  const boxes = {
    premium: {
      ...{ "0,5 %": "1/200", "0.5%": "1/200", "0,005": "1/200", "1/200": "1/200", "50%": "1/2", "1/2": "1/2" },
      ...{ "1%": undefined, "1/100": undefined, 0: "0" },
      ...doubtful("0,5", "0.5", ",5", "0,1", "0.75", "0,500", "1", "1,5", "2"),
    },
    "any-tie-pays": pays,
    "named-tie-pays": pays,
    "main-bet": pays,
    "any-tie-from": wholes,
    packs: wholes,
    burn: wholes,
  };
  const cases = Object.entries(boxes).flatMap(([box, all]) => Object.entries(all).map((one) => [box, ...one]));
  const partOf = (box) => (box === "packs" || box === "burn" ? "shoe" : "rules");
  const asks = cases.map(([box, text]) => {
    const ask = { ask: "house", shoe: {}, rules: { "any-tie-pays": "8" } };
    ask[partOf(box)][box] = text;
    return ask;
  });
  const answers = await replies(await visit(t), asks);
  for (const [i, [box, text, meant]] of cases.entries()) {
    const { result, refusal } = answers[i];
    if (meant === REFUSED) assert.equal(refusal?.field, box, `${box}: ${text}`);
    else assert.equal(result[partOf(box)][box], meant, `${box}: ${text}`);
  }
});

test("a premium with a decimal comma and no sign is refused in French, and the advice gives 0.5%", async (t) => {
  const page = await visit(t, "#settings", { locale: "fr-FR" });
  await page.getByLabel("Prime d’assurance").fill("0,5");
  await press(page, "Enregistrer");
  const [, advised] = /0,5 peut vouloir dire (0,5\s%) ou 50\s%/.exec(await alertText(page));
  await page.getByLabel("Prime d’assurance").fill(advised);
  await press(page, "Enregistrer");
  await page.getByText("Enregistré.").waitFor();
  await goTo(page, "table");
  await assertFigures(page, answer("odds", "--premium", "1/200"));
});

test("one button saves the shoe and the rules, and the form then shows what is in force", async (t) => {
  const page = await visit(t);
  await saveHouse(page, { "Number of packs": "4", "Cards never dealt": "5", "Insurance premium": "0.015" });
  await page.reload();
  assert.equal(await page.getByLabel("Insurance premium").inputValue(), "1.5%");
  assert.equal(await page.getByLabel("Number of packs").inputValue(), "4");
  await goTo(page, "table");
  await assertFigures(page, answer("odds", "--packs", "4", "--burn", "5", "--premium", "1.5%"));
  assert.equal(await houseShown(page), "House: 4 packs · 5 never dealt · premium 1.5%");
  await goTo(page, "explore");
  await assertFigures(page, answer("odds", "--joint", "--packs", "4", "--burn", "5", "--premium", "1.5%"), "main");
  await goTo(page, "settings");
  await choose(page, "Français");
  await page.reload();
  await page.getByLabel("Prime d’assurance").fill("2,5%");
  await press(page, "Enregistrer");
  await page.getByText("Enregistré.").waitFor();
  assert.equal(await page.getByLabel("Prime d’assurance").inputValue(), "2,5%");
});

const ownSideBets = fileURLToPath(new URL("../../data/rules/own-side-bets.toml", import.meta.url));

async function withRulesFile(t, file) {
  const page = await visit(t, "#settings");
  await page.getByLabel("Open a rules file").setInputFiles(file);
  await page.locator(".own-bets").waitFor();
  await saveHouse(page, {});
  await goTo(page, "table");
  return page;
}

test("a rules file's packs and own side bets are in force, are shown, and travel in an exported log", async (t) => {
  const page = await withRulesFile(t, ownSideBets);
  const shown = await assertFigures(page, answer("odds", "--rules", ownSideBets));
  assert.ok("side_bets.close.ev" in shown);
  const other = await visit(t);
  await importLog(other, await exported(page));
  await goTo(other, "table");
  assert.deepEqual(await figures(other), shown);
  assert.equal(await houseShown(other), "House: 8 packs · stake stays in prison · close · noir_by_31");
  await goTo(other, "settings");
  assert.equal(await other.getByLabel("Number of packs").inputValue(), "8");
  const bets = await other.locator(".own-bets li").allInnerTexts();
  assert.deepEqual(bets, ["close: pays 3 to 1", "noir_by_31: pays 33 to 1"]);
  await press(other, "Remove these bets");
  await saveHouse(other, {});
  await goTo(other, "table");
  await assertFigures(other, answer("odds", "--packs", "8"));
});

test("a rules file is read with or without its mark", async (t) => {
  const text = '[[side-bets."serré"]]\r\nmargin = 1\r\npays = 3\r\n';
  for (const buffer of [Buffer.from(`\ufeff${text}`), Buffer.from(text)]) {
    const page = await withRulesFile(t, { name: "house.toml", mimeType: "text/plain", buffer });
    assert.ok("side_bets.serré.ev" in (await figures(page)));
  }
});

test("markup in a bet's name, a line, a file's name or a link stays text", async (t) => {
  const markup = "<em>x</em>";
  const page = await visit(t, "#settings");
  async function assertShownAsText(selector) {
    await page.locator(selector, { hasText: markup }).first().waitFor();
    assert.equal(await page.locator("em").count(), 0);
  }
  await press(page, "Paste a rules file");
  await page.getByLabel("Text of the file (TOML)").fill(`[[side-bets."${markup}"]]\nmargin = 1\npays = 3\n`);
  await press(page, "Fill in the form");
  await assertShownAsText(".own-bets");
  await saveHouse(page, {});
  await goTo(page, "table");
  await assertShownAsText(".bets th");
  await assertShownAsText(".house");
  await typeLine(page, markup.replace("/", ""));
  assert.match(await alertText(page), /<em>/);
  assert.equal(await page.locator("em").count(), 0);
  await press(page, "Close");
  await goTo(page, "history");
  await chooseLog(page, "Kh\n", markup);
  await assertShownAsText("dialog");
  await press(page, "Close");
  await follow(page, exploreLink({ [markup]: markup }));
  await assertShownAsText("[role=alert]");
});

test("a side bet is judged with its main bet, and a house may have no prison", async (t) => {
  const page = await visit(t);
  const house = ["--any-tie-pays", "8.2", "--main-bet", "1", "--prisons", "0"];
  await saveHouse(page, { "Any tie pays (to 1)": "8.2", "Main bet for a side bet of 1": "1", Prisons: "0" });
  await goTo(page, "table");
  const odds = answer("odds", ...house);
  assert.ok(odds.side_bets.any_tie.ev.value > 0);
  assert.ok("side_bets.any_tie.ev_with_main_bet" in (await assertFigures(page, odds)));
  assert.equal(await page.locator('.bets .favourable[data-figure^="side_bets"]').count(), 0);
  assert.equal(await houseShown(page), "House: 6 packs · any tie pays 41/5 · main bet ×1 · no prison");
  await tap(page, "Kh Ks Kd Ah Qh Qs Qd As");
  await page.getByText("This house has no prison").waitFor();
  assert.match(await exported(page), /^# refait log: .* --main-bet 1 --prisons 0/);
  await page.getByText("Any tie, with main bet").waitFor({ state: "attached" });
});
