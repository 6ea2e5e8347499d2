import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertText,
  assertCardsLeft,
  assertFigures,
  exploreLink,
  figures,
  follow,
  goTo,
  importLog,
  press,
  savedText,
  saveRules,
  tap,
  until,
} from "./support/page.mjs";
import { program } from "./support/program.mjs";
import { prepare, visit } from "./support/visit.mjs";

const answer = (...args) => JSON.parse(program(args));

test("the form asks about counts, pasted cards, targets and the series, and its link carries the question", async (t) => {
  const { open } = await prepare(t);
  const page = await open("#explore");
  async function solve(expected) {
    assert.equal(await page.locator("[data-figure]").count(), 0);
    await press(page, "Work it out");
    await until(page, (part) => location.hash.includes(part), expected);
  }
  await figures(page);
  await page.getByLabel("Counts", { exact: true }).check();
  await page.getByLabel("A", { exact: true }).fill("3");
  await solve("counts=3,24");
  const shown = await assertFigures(
    page,
    answer("odds", "--counts", "3,24,24,24,24,24,24,24,24,96", "--joint"),
    "main",
  );
  assert.ok("joint.9.9" in shown);

  const cards = "K♠ Q♠ J♠ 10♠ Kc Qc\n9c 8s 7c 6h 5d 5h 4d 3h";
  await page.getByLabel("Cards left", { exact: true }).check();
  await page.getByLabel("Cards in the shoe").fill(cards);
  await page.getByLabel("Targets", { exact: true }).check();
  await page.getByLabel("Targets x, x′").fill("20,17");
  await solve("ask=hit");
  await assertFigures(page, answer("urn", "--remaining", cards, "--targets", "20,17"), "main");

  await page.getByLabel("Series", { exact: true }).check();
  await page.getByLabel("Terms of the series").fill("3");
  await solve("ask=series");
  const series = answer("series", "--remaining", cards, "--targets", "20,17", "--order", "3");
  await assertFigures(page, series, "main");
  await assertFigures(await open(new URL(page.url()).hash), series, "main");
});

test("a link carries its house, and leaves the reader's own alone", async (t) => {
  const sender = await visit(t);
  await saveRules(sender, { "Insurance premium": "3%", "Any tie pays (to 1)": "8" });
  await goTo(sender, "table");
  await sender.getByRole("link", { name: "Explore this position" }).click();
  await sender.locator(".heat-map").waitFor();
  const reader = await visit(t, new URL(sender.url()).hash);
  await assertFigures(reader, answer("odds", "--joint", "--premium", "3%", "--any-tie-pays", "8"), "main");
  await reader.getByText("These odds follow the house rules in the link.").waitFor();
  await goTo(reader, "table");
  await assertFigures(reader, answer("odds"));
});

test("the table's position opens in Explore with the same odds", async (t) => {
  const page = await visit(t);
  await importLog(page, "# refait log: --lang fr --packs 2\nburn 3\nRC 9P 7K 8T DP VC 5T 6K 4P\n");
  await goTo(page, "table");
  const atTable = await figures(page, ".table-odds");
  await page.getByRole("link", { name: "Explore this position" }).click();
  await page.locator(".heat-map").waitFor();
  const explored = await figures(page);
  for (const [name, exact] of Object.entries(atTable)) assert.equal(explored[name], exact, name);
  await press(page, "Work it out");
  assert.deepEqual(await figures(page), explored);
});

test("targets say that a coup's cards count only as gone", async (t) => {
  const page = await visit(t, exploreLink({ ask: "hit", packs: "1", noir: "Kh 9s" }));
  const shown = await figures(page);
  assert.match(await page.locator(".answers").innerText(), /count only as gone/);
  await follow(page, exploreLink({ ask: "hit", packs: "1", seen: "Kh 9s" }));
  assert.deepEqual(await figures(page), shown);
  assert.doesNotMatch(await page.locator(".answers").innerText(), /count only as gone/);
});

test("a bad link or work past a limit gets a message and no odds, and the taille is untouched", async (t) => {
  const page = await visit(t);
  await tap(page, "Kh 9s");
  await assertCardsLeft(page, 310);
  const saved = await savedText(page);
  const links = {
    "#explore?seen=Kh+Kx": /not accepted.*Kx/s,
    "#explore?pakcs=1": /not understood.*pakcs=1/s,
    "#explore?packs=1&packs=2": /not understood.*packs=2/s,
    "#explore?lang=xx": /not understood.*lang=xx/s,
    "#explore?seen=%E0%A4%A": /not accepted/,
    [exploreLink({ packs: "1", start: "# refait log: --lang en --packs 6" })]: /start cannot be used with packs/,
    [exploreLink({ ask: "hit", targets: "90000,90000" })]: /past this page’s limits/,
    [exploreLink({ ask: "hit", targets: "200,200,200" })]: /past this page’s limits/,
    [exploreLink({ ask: "series", order: "5000" })]: /past this page’s limits/,
    [exploreLink({ seen: " 7".repeat(200_000) })]: /past this page’s limits/,
  };
  for (const [link, message] of Object.entries(links)) {
    await follow(page, link);
    assert.match(await alertText(page), message);
    assert.equal(await page.locator("[data-figure]").count(), 0);
  }
  await follow(page, "#nowhere");
  assert.match(await alertText(page), /no screen/);
  await assertCardsLeft(page, 310);
  assert.equal(await savedText(page), saved);
});

test("the chance and the series of four rows", async (t) => {
  const page = await visit(t, exploreLink({ ask: "hit", targets: "6,5,4,3" }));
  await assertFigures(page, answer("urn", "--targets", "6,5,4,3"), "main");
  await follow(page, exploreLink({ ask: "series", targets: "6,5,4,3", order: "3" }));
  await assertFigures(page, answer("series", "--targets", "6,5,4,3", "--order", "3"), "main");
});

test("a newer question takes the place of a long solve", async (t) => {
  const page = await visit(t, "#explore");
  await figures(page);
  await follow(page, exploreLink({ ask: "series", packs: "1000", order: "60" }));
  await follow(page, exploreLink({ ask: "hit", counts: "1,2", targets: "3" }));
  assert.deepEqual(await figures(page), { probability: "2/3" });
});
