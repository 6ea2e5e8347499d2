import assert from "node:assert/strict";
import { test } from "node:test";
import { INSECURE_HOST } from "./support/chromium.mjs";
import {
  alertText,
  assertCardsLeft,
  assertFigures,
  downloaded,
  figures,
  goTo,
  importLog,
  press,
  savedText,
  tap,
} from "./support/page.mjs";
import { track } from "./support/program.mjs";
import { prepare, visit } from "./support/visit.mjs";

async function reloadWith(page, key, text) {
  await figures(page);
  await page.evaluate((item) => localStorage.setItem(...item), [key, text]);
  await page.reload();
}

test("taps made before the core has loaded are kept, even through a reload", async (t) => {
  const { site, open } = await prepare(t);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.before = (url) => !url.endsWith(".wasm") || released;
  const page = await open();
  await tap(page, "Kh 9s");
  await page.reload();
  await tap(page, "7d");
  await page.getByText("Taps kept for when it is ready: 3.").waitFor();
  release(true);
  await assertFigures(page, track(["Kh 9s 7d"])[0]);
});

for (const [fault, answer] of Object.entries({
  "is missing": (response) => response.writeHead(404).end(),
  "comes as another file": (response) => response.end("<p>Sign in to this network.</p>"),
  "loses its connection": (response) => response.destroy(),
})) {
  test(`a core that ${fault} is reported, and the taps wait for another try`, async (t) => {
    const { site, context, open } = await prepare(t, { serviceWorkers: "block" });
    // A worker that is ended at once could hide an error that it leaves unhandled.
    await context.addInitScript(() => (Worker.prototype.terminate = () => {}));
    site.before = (url) => !url.endsWith(".wasm");
    site.refuse = answer;
    const page = await open();
    assert.match(await alertText(page), /could not be loaded/);
    await tap(page, "Kh 9s");
    site.before = () => true;
    await press(page, "Try again");
    await assertCardsLeft(page, 310);
  });
}

for (const host of ["127.0.0.1", INSECURE_HOST]) {
  test(`a second tab cannot overwrite the taille at ${host}`, async (t) => {
    const { open } = await prepare(t, { host });
    const first = await open();
    assert.equal(await first.evaluate(() => isSecureContext), host !== INSECURE_HOST);
    await tap(first, "Kh 9s");
    await assertCardsLeft(first, 310);
    const second = await open();
    await assertCardsLeft(second, 310);
    assert.equal(await first.locator(".keypad").count(), 1);
    await tap(second, "7d");
    await assertCardsLeft(second, 309);
    assert.match(await alertText(first), /changed in another tab/);
    await first.keyboard.type("5r");
    await press(first, "Continue here");
    await tap(first, "2c");
    await assertFigures(first, track(["Kh 9s 7d 2c"])[0]);
    assert.match(await alertText(second), /changed in another tab/);
  });
}

test("a tab that missed the news of a change still does not write over it", async (t) => {
  const page = await visit(t);
  await figures(page);
  const theirs = JSON.stringify({ log: "Kh 9s\n", queue: [] });
  await page.evaluate((text) => localStorage.setItem("refait.taille", text), theirs);
  await tap(page, "2c");
  assert.match(await alertText(page), /changed in another tab/);
  assert.equal(await savedText(page), theirs);
});

const BAD_LOG = "# refait log: --lang en --packs 6\nKh Kx 9s\n";
const DAMAGE = {
  "is cut short": { saved: '{"log":"Kh 9s 7', offered: '{"log":"Kh 9s 7' },
  "has the wrong shape": { saved: '{"log":"Kh","queue":[7]}', offered: '{"log":"Kh","queue":[7]}' },
  "has a log that the core refuses": { saved: JSON.stringify({ log: BAD_LOG, queue: [] }), offered: BAD_LOG },
};

for (const [name, { saved, offered }] of Object.entries(DAMAGE)) {
  test(`a save that ${name} is reported and kept for download`, async (t) => {
    const page = await visit(t);
    await reloadWith(page, "refait.taille", saved);
    assert.match(await alertText(page), /could not be read/);
    assert.equal(await downloaded(page, "Download the damaged text"), offered);
    assert.equal(await savedText(page), saved);
    await press(page, "Start afresh");
    await tap(page, "2c");
    await assertCardsLeft(page, 311);
    await page.reload();
    await goTo(page, "history");
    assert.equal(await downloaded(page, "Download the previous log"), offered);
  });
}

test("damaged settings are reported, and the table still works", async (t) => {
  const page = await visit(t);
  await reloadWith(page, "refait.settings", '{"language":"xx"}');
  assert.match(await alertText(page), /settings could not be read/);
  await tap(page, "2c");
  await assertCardsLeft(page, 311);
});

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        continue;
      }
    }
  });

test("a replaced log that storage has no room for is offered for download", async (t) => {
  const page = await visit(t);
  await tap(page, "Kh 9s 7d");
  await assertCardsLeft(page, 309);
  await fillStorage(page);
  await importLog(page, "2c\n");
  const notice = page.getByRole("alert").filter({ hasText: "The previous log could not be saved" });
  const log = await downloaded(page, "Download the previous log", notice);
  assert.equal(track(log.split("\n")).at(-1).cards_left, 309);
});

test("with full storage the page says so, goes on, and exports every card", async (t) => {
  const page = await visit(t);
  await figures(page);
  await fillStorage(page);
  await tap(page, "Kh 9s 7d");
  await assertCardsLeft(page, 309);
  assert.match(await alertText(page), /storage is full/);
  const log = await downloaded(page, "Export the log");
  assert.equal(track(log.split("\n")).at(-1).cards_left, 309);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await tap(page, "2c");
  await assertCardsLeft(page, 308);
  assert.equal(await page.getByRole("alert").count(), 0);
});
