import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  alertText,
  assertFigures,
  chooseLog,
  downloaded,
  exploreLink,
  figures,
  follow,
  goTo,
  importLog,
  press,
  saveRules,
  tap,
  typeLine,
  until,
} from "./support/page.mjs";
import { program } from "./support/program.mjs";
import { visit } from "./support/visit.mjs";

test("the page starts in the browser's language, and keeps the language and theme chosen", async (t) => {
  const page = await visit(t, "", { locale: "fr-FR" });
  await figures(page);
  assert.match(await page.locator('[data-figure="bets.noir.ev"]').innerText(), /^−1,09\s%$/);
  await tap(page, "Kh 9s");
  await assertFigures(page, JSON.parse(program(["odds", "--noir", "Kh 9s"])));
  await goTo(page, "settings");
  await page.getByLabel("Sombre").check();
  await page.getByLabel("Italiano", { exact: true }).check();
  await page.reload();
  assert.deepEqual(await page.locator("nav a").allInnerTexts(), ["Tavolo", "Storico", "Esplora", "Opzioni"]);
  const root = await page.locator("html").evaluate((html) => [html.lang, getComputedStyle(html).colorScheme]);
  assert.deepEqual(root, ["it", "dark"]);
});

test("a bad rule is refused at its field and not applied", async (t) => {
  const page = await visit(t);
  const usual = await figures(page);
  await goTo(page, "settings");
  await page.getByLabel("Insurance premium").fill("lots");
  await press(page, "Save the rules");
  assert.match(await alertText(page), /premium/);
  assert.equal(await page.getByLabel("Insurance premium").getAttribute("aria-invalid"), "true");
  await goTo(page, "table");
  assert.deepEqual(await figures(page), usual);
});

const ownSideBets = fileURLToPath(new URL("../../data/rules/own-side-bets.toml", import.meta.url));

async function withRulesFile(t, file) {
  const page = await visit(t, "#settings");
  await page.getByText("Rules file", { exact: true }).click();
  await page.getByLabel("Open a rules file").setInputFiles(file);
  await until(page, () => document.querySelector("textarea").value !== "");
  await saveRules(page, {});
  await goTo(page, "table");
  return page;
}

test("a rules file's own side bets have the program's values, and travel in an exported log", async (t) => {
  const page = await withRulesFile(t, ownSideBets);
  const shown = await assertFigures(page, JSON.parse(program(["odds", "--rules", ownSideBets, "--packs", "6"])));
  assert.ok("side_bets.close.ev" in shown);
  await goTo(page, "history");
  const log = await downloaded(page, "Export the log");
  const other = await visit(t);
  await importLog(other, log);
  await goTo(other, "table");
  assert.ok("side_bets.close.ev" in (await assertFigures(other, JSON.parse(program(["odds", "--log", "-"], log)))));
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
  await page.getByText("Rules file", { exact: true }).click();
  await saveRules(page, { "Text of the file (TOML)": `[[side-bets."${markup}"]]\nmargin = 1\npays = 3\n` });
  await goTo(page, "table");
  await assertShownAsText(".bets th");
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
