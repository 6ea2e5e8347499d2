// A refused card keeps its place in the taille.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertText,
  assertFigures,
  click,
  dialogClosed,
  enterLine,
  exported,
  goTo,
  importLog,
  openListed,
  press,
  tap,
  until,
} from "./support/page.mjs";
import { oddsAfter } from "./support/program.mjs";
import { keyOf } from "./support/shoe.mjs";
import { visit } from "./support/visit.mjs";

const TWELVE_SEVENS = "7r*12 10b 10b 10r 10r 10b 2b";
const waiting = (page) => page.locator(".waiting .card b").allInnerTexts();

async function assertWaiting(page, faces) {
  await until(page, (count) => document.querySelectorAll(".waiting .card").length === count, faces.length);
  assert.deepEqual(await waiting(page), faces);
  assert.equal(await page.locator(".table-odds [data-figure]").count(), 0);
}

test("a card too many goes in where it was tapped, once an earlier one is repaired", async (t) => {
  const page = await visit(t);
  await enterLine(page, TWELVE_SEVENS);
  await tap(page, "7r 10b 10r 5b 10b 10b 10r 4r");
  await assertWaiting(page, ["7", "10", "10", "5", "10", "10", "10", "4"]);
  assert.match(await alertText(page), /Refused: 7 \(red\)\. The shoe has no such card left/);
  await press(page, "Show the others");
  const others = page.locator("dialog [data-entry]");
  await others.first().waitFor();
  assert.equal(await others.count(), 12);
  await click(page, others.first());
  await click(page, `dialog ${keyOf("7b")}`);
  await assertFigures(page, oddsAfter("7b 7r*11 10b 10b 10r 10r 10b 2b 7r 10b 10r 5b 10b 10b 10r 4r"));
  assert.deepEqual(await page.locator(".total").allInnerTexts(), ["32", "34"]);
  assert.match(await page.locator(".call .meaning").innerText(), /^Noir/);
});

test("refused cards still wait after a reload, an export and an import, and never go into a later taille", async (t) => {
  const page = await visit(t);
  await enterLine(page, "burn 304");
  await tap(page, "Kh 9s 7d 8c Qs Jh 5c 6d 2c 3d");
  await assertWaiting(page, ["2", "3"]);
  await page.reload();
  await assertWaiting(page, ["2", "3"]);
  const log = await exported(page);
  assert.deepEqual(oddsAfter(log).shoe, oddsAfter("burn 304 10r 9b 7r 8b 10b 10r 5b 6r").shoe);

  await goTo(page, "table");
  await enterLine(page, "shuffle");
  await tap(page, "Ks");
  await assertFigures(page, oddsAfter("Ks"));
  await goTo(page, "history");
  await openListed(page, 1);
  await assertWaiting(page, ["2", "3"]);

  const other = await visit(t);
  await importLog(other, log);
  await goTo(other, "table");
  await assertWaiting(other, ["2", "3"]);
  assert.equal(await other.locator(".notice").count(), 0);
  await press(other, "Correct the count");
  await other.getByLabel("Cards gone unseen").fill("290");
  await press(other, "Enter");
  await assertFigures(other, oddsAfter("burn 290 Kh 9s 7d 8c Qs Jh 5c 6d 2c 3d"));
});

test("a waiting card can be changed, removed or undone, and Undo takes taps and repairs in their order", async (t) => {
  const page = await visit(t);
  await enterLine(page, TWELVE_SEVENS);
  await tap(page, "7r 2b 7r 3b");
  await assertWaiting(page, ["7", "2", "7", "3"]);
  await press(page, "Change: 2 (black)", page.locator(".felt"));
  await click(page, `dialog ${keyOf("3r")}`);
  await dialogClosed(page);
  await press(page, "Undo");
  await page.getByText("Undone: the repair").waitFor();
  await press(page, "Undo");
  await assertWaiting(page, ["7", "2", "7"]);
  await click(page, page.locator(".waiting .card").first());
  await click(page, `dialog ${keyOf("7b")}`);
  await assertWaiting(page, ["7"]);
  await press(page, "Remove it");
  await assertFigures(page, oddsAfter(`${TWELVE_SEVENS} 7b 2b`));
});

test("cards that overrun a row with a missed card wait until its end is marked", async (t) => {
  const page = await visit(t);
  await enterLine(page, "Kh 9s ? 8c Qh");
  await tap(page, "Ks 2h 3h 4h Jd 5s 6s");
  await assertWaiting(page, ["10", "2", "3", "4", "10", "5", "6"]);
  assert.match(await alertText(page), /The row with the missed card must have ended\. Mark where it did\./);
  await press(page, "End the row here");
  await assertFigures(page, oddsAfter("Kh 9s ? 8c Qh / Ks 2h 3h 4h Jd 5s 6s"));
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a comment that is typed like a waiting card deals nothing, and is kept", async (t) => {
  const page = await visit(t);
  await enterLine(page, "# waiting: 7r");
  await tap(page, "Kh");
  await assertFigures(page, oddsAfter("Kh"));
  await enterLine(page, "9s shuffle # waiting: 7r");
  await page.reload();
  await tap(page, "2b");
  await assertFigures(page, oddsAfter("2b"));

  await enterLine(page, "7r*12");
  await tap(page, "7r");
  await enterLine(page, "# waiting: 3b");
  await tap(page, "4b");
  await assertWaiting(page, ["7", "4"]);
  const log = await exported(page);
  assert.match(log, /^# waiting: 7r\n# # waiting: 3b\n# waiting: 4b\n$/m);
});

test("an imported comment deals nothing after an undo or a shuffle, and each taille's cards still wait", async (t) => {
  const page = await visit(t);
  const first = "# refait log: --lang en --packs 1\n";
  await importLog(page, `${first}7r 7r\n# waiting: 7r\nshuffle\n# waiting: 2b\nKh\n`);
  await goTo(page, "table");
  await press(page, "Undo");
  await tap(page, "9s");
  await assertFigures(page, oddsAfter("9s", "--packs", "1"));
  await goTo(page, "history");
  await openListed(page, 1);
  await assertWaiting(page, ["7"]);

  const other = await visit(t);
  await importLog(other, `${first}Kh shuffle# waiting: 3b\n`);
  await goTo(other, "table");
  await tap(other, "9s");
  await assertFigures(other, oddsAfter("9s", "--packs", "1"));
});
