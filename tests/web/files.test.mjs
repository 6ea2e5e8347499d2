import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertText,
  assertCardsLeft,
  assertFigures,
  chooseLog,
  downloaded,
  figures,
  goTo,
  importLog,
  press,
  savedText,
  saveRules,
  tap,
} from "./support/page.mjs";
import { program } from "./support/program.mjs";
import { visit } from "./support/visit.mjs";

const oddsAfter = (log, ...args) => JSON.parse(program(["odds", "--log", "-", ...args], log));

test("logs are imported with any mark and line ending, and exported for the program", async (t) => {
  const page = await visit(t);
  const encodings = [
    (text) => text,
    (text) => `\uFEFF${text}`,
    (text) => text.replaceAll("\n", "\r\n"),
  ];
  for (const [i, encode] of encodings.entries()) {
    const log = `# soirée\nK♥ 9♠ 7d 8c / Qs Jh 5c 6d\n${i + 2}♦\n`;
    await importLog(page, encode(log));
    await goTo(page, "table");
    await tap(page, "9c");
    const expected = oddsAfter(`${log}9c\n`);
    await assertFigures(page, expected);
    await goTo(page, "history");
    const exported = await downloaded(page, "Export the log");
    assert.deepEqual(oddsAfter(exported).bets, expected.bets);
    assert.equal(JSON.parse(program(["replay", "-"], exported)).coups[0].result, "rouge");
  }
});

test("a file that is not UTF-8 is read in the encoding chosen", async (t) => {
  const page = await visit(t, "#history");
  for (const [encoding, bytes] of [
    ["windows-1251", Buffer.from("# \xcf\xf0\xe8\nKh 7h\n", "latin1")],
    ["utf-16le", Buffer.from("\uFEFF# При\r\nK♥ 7♥\r\n", "utf16le")],
  ]) {
    await goTo(page, "history");
    await chooseLog(page, bytes);
    assert.match(await alertText(page), /not text in that encoding/);
    await page.getByLabel("Encoding of the file").selectOption(encoding);
    await press(page, "Use this log");
    assert.match(await downloaded(page, "Export the log"), /# При/);
    await goTo(page, "table");
    await assertFigures(page, oddsAfter("Kh 7h"));
  }
});

test("a log that names no notation is read in the one chosen", async (t) => {
  const page = await visit(t, "#history");
  await chooseLog(page, "RC 7C 9P\n");
  assert.match(await alertText(page), /RC/);
  await page.getByLabel("Notation, if the file names none").selectOption("fr");
  await press(page, "Use this log");
  await goTo(page, "table");
  await assertFigures(page, oddsAfter("Kh 7h 9s"));
});

test("an exported log carries its shoe, notation and rules to another browser", async (t) => {
  const first = await visit(t, "#settings");
  await saveRules(first, { "Any tie pays (to 1)": "15/2", "Insurance premium": "2%" });
  await first.getByLabel("Number of packs").fill("2");
  await first.getByLabel("Notation of typed cards").selectOption("fr");
  await press(first, "Start a new log");
  await press(first, "Start");
  await tap(first, "Kh 9s 7c");
  const shown = await assertFigures(
    first,
    oddsAfter("Kh 9s 7c", "--packs", "2", "--any-tie-pays", "15/2", "--premium", "2%"),
  );
  await goTo(first, "history");
  const second = await visit(t);
  await importLog(second, await downloaded(first, "Export the log"));
  await goTo(second, "table");
  assert.deepEqual(await figures(second), shown);
});

test("a bad or oversized file is refused and changes nothing, and a replaced log is kept", async (t) => {
  const page = await visit(t);
  await tap(page, "Kh 9s");
  await assertCardsLeft(page, 310);
  const saved = await savedText(page);
  await goTo(page, "history");
  for (const [content, message] of [
    ["Kh 9s\n7d Kx\n", /not accepted.*evening\.log.*Kx/s],
    [Buffer.alloc(5_000_000, "# "), /past this page’s limits/],
  ]) {
    await chooseLog(page, content);
    assert.match(await alertText(page), message);
    await press(page, "Close");
    assert.equal(await savedText(page), saved);
  }
  await importLog(page, "2c\n");
  assert.equal(await downloaded(page, "Download the previous log"), JSON.parse(saved).log);
});

test("a replaced log keeps the rules that the new one takes away", async (t) => {
  const page = await visit(t);
  await tap(page, "Kh 9s");
  await assertCardsLeft(page, 310);
  await saveRules(page, { "Any tie pays (to 1)": "8" });
  await importLog(page, "# refait log: --lang en --packs 6 --premium 2%\n2c\n");
  await figures(page);
  assert.match(await downloaded(page, "Download the previous log"), /^# refait log: .*--any-tie-pays 8/);
});
