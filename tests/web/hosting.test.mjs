import assert from "node:assert/strict";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { onlyIn } from "./support/browser.mjs";
import { INSECURE_HOST } from "./support/chromium.mjs";
import { alertText, assertCardsLeft, figures, goTo, press, storedForOffline, tap, until } from "./support/page.mjs";
import { copyOfSite, publishNext } from "./support/release.mjs";
import { SITE } from "./support/server.mjs";
import { prepare, visit } from "./support/visit.mjs";

const READY = "The page is ready to work offline.";
const NOT_STORED = "The page is not yet stored";
const NEW_VERSION = "A new version is ready.";

const cacheNames = (page) => page.evaluate(() => caches.keys());
const clearCaches = (page) =>
  page.evaluate(async () => void (await Promise.all((await caches.keys()).map((name) => caches.delete(name)))));
const comeBack = (page) => page.evaluate(() => void document.dispatchEvent(new Event("visibilitychange")));

async function assertReady(page) {
  await goTo(page, "settings");
  await page.getByText(READY).waitFor();
}

async function assertOpensOffline(site, open, address = "") {
  site.stop();
  assert.ok("bets.noir.ev" in (await figures(await open(address))));
}

test("the site works from a subfolder, asks for nothing outside it, and has its notices offline", async (t) => {
  const path = "/games/trente/";
  const { site, open } = await prepare(t, { server: { path } });
  const page = await open();
  await tap(page, "Kh");
  await assertCardsLeft(page, 311);
  await storedForOffline(page);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope), site.url);
  assert.deepEqual(
    site.requests.filter((url) => !url.startsWith(path)),
    [],
  );
  site.stop();
  const offline = await open("index.html?from=home#explore");
  assert.ok("joint.0.0" in (await figures(offline)));
  await goTo(offline, "settings");
  await offline.getByRole("link", { name: "Licence notices" }).click();
  const notices = await offline.locator(".licences").innerText();
  for (const name of [/^preact \d/m, /^@preact\/signals \d/m, /^@preact\/signals-core \d/m, /GMP/])
    assert.match(notices, name);
});

test("the page's own policy names no other host", async (t) => {
  const page = await visit(t);
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  assert.match(policy, /^default-src 'none'/);
  const sources = new Set(policy.split("; ").flatMap((directive) => directive.split(" ").slice(1)));
  assert.deepEqual(sources, new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
});

test("a first visit, with the offline copy, takes under 1.5 MB", onlyIn("chromium"), async (t) => {
  const { site, open } = await prepare(t);
  await assertReady(await open());
  t.diagnostic(`${site.bytesSent()} bytes`);
  assert.ok(site.bytesSent() < 1_500_000);
});

test("over plain HTTP the page says that it cannot be stored", async (t) => {
  const page = await visit(t, "#settings", { host: INSECURE_HOST });
  assert.match(await page.getByText("for use offline").innerText(), /needs HTTPS/);
});

test("a new release waits until it is asked for, keeps the taille and clears the old files", async (t) => {
  const folder = await copyOfSite(t);
  const page = await visit(t, "", { server: { folder } });
  await tap(page, "Kh 9s");
  await storedForOffline(page);
  const [old] = await cacheNames(page);

  await publishNext(folder);
  await comeBack(page);
  await page.getByText(NEW_VERSION).waitFor();
  assert.equal(await page.locator("#next-release").count(), 0);
  await press(page, "Reload");
  await page.locator("#next-release").waitFor();
  await assertCardsLeft(page, 310);
  const names = await cacheNames(page);
  assert.equal(names.length, 1);
  assert.notEqual(names[0], old);
});

// A host may let a wrong answer be cached for as long as the right one.
const FOR_A_YEAR = { "Cache-Control": "max-age=31536000, immutable" };
const oldIndex = await readFile(join(SITE, "index.html"));
const sendOldIndex = (response) =>
  response.writeHead(200, { ...FOR_A_YEAR, "Content-Type": "text/html" }).end(oldIndex);

for (const [fault, file, refuse] of [
  ["a file that is missing", "next.css", (response) => response.writeHead(404, FOR_A_YEAR).end()],
  ["a file that comes as the host's fallback page", "next.css", sendOldIndex],
  ["the index of the last release", "index.html", sendOldIndex],
]) {
  test(`an update with ${fault} is not stored, and is offered once it is complete`, async (t) => {
    const folder = await copyOfSite(t);
    const { site, open } = await prepare(t, { server: { folder } });
    const page = await open();
    await assertReady(page);
    const before = await cacheNames(page);

    site.before = (url) => !url.endsWith(file);
    site.refuse = refuse;
    await publishNext(folder);
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return registration.waiting && worker?.state !== "redundant" ? "installed" : "refused";
    });
    assert.equal(outcome, "refused");
    assert.deepEqual(await cacheNames(page), before);
    assert.equal(await page.getByText(NEW_VERSION).count(), 0);

    site.before = () => true;
    await page.getByText(NEW_VERSION).waitFor();
    site.stop();
    await press(page, "Reload");
    await page.locator("#next-release").waitFor();
    assert.equal(await page.locator("body").evaluate((body) => getComputedStyle(body).order), "2");
  });
}

test("after a failed first load, Try again also makes the offline copy", async (t) => {
  const { site, context, open } = await prepare(t);
  site.before = (url) => !url.endsWith(".wasm");
  // With the page's long timers stopped, only the button can bring another try.
  await context.addInitScript(() => {
    const start = setTimeout;
    window.setTimeout = (work, delay) => (delay >= 1000 ? undefined : start(work, delay));
    if (!navigator.serviceWorker) return;
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = async (url) => {
      const registration = await register(url);
      registration.installing?.addEventListener("statechange", ({ target }) => (window.stored = target.state));
      return registration;
    };
  });
  const page = await open("#settings");
  assert.match(await alertText(page), /could not be loaded/);
  await until(page, () => window.stored === "redundant");
  await page.getByText(NOT_STORED).waitFor();
  site.before = () => true;
  await press(page, "Try again");
  await page.getByText(READY).waitFor();
  await assertOpensOffline(site, open);
});

test("a cache that a neighbour cleared is filled again when the page is next opened", async (t) => {
  const { site, open } = await prepare(t);
  const first = await open();
  await assertReady(first);
  await clearCaches(first);
  await first.close();
  await assertReady(await open());
  await assertOpensOffline(site, open);
});

// WebKit may supply the file from its own memory despite no-store, and then nothing is lacking.
test("the page does not claim to work offline while a file is lacking", onlyIn("chromium", "firefox"), async (t) => {
  const { site, open } = await prepare(t);
  // The browser's own cache must not have the file either.
  const notices = await readFile(join(SITE, "notices.html"));
  site.before = (url) => !url.endsWith("notices.html");
  site.refuse = (response) => response.writeHead(200, { "Cache-Control": "no-store" }).end(notices);
  const page = await open();
  await assertReady(page);
  await goTo(page, "table");
  const refused = new Promise((resolve) => (site.refuse = (response) => response.writeHead(404).end(resolve)));
  await clearCaches(page);
  await goTo(page, "settings");
  await page.getByText(NOT_STORED).waitFor();
  await refused;
  assert.equal(await page.getByText(READY).count(), 0);
  site.before = () => true;
  await page.getByText(READY).waitFor();
  await assertOpensOffline(site, open);
});

test("a copy in a folder of another keeps its own cache, through the other's update", async (t) => {
  const folder = await copyOfSite(t);
  const { site, open } = await prepare(t, { server: { folder } });
  const outer = await open();
  await assertReady(outer);
  await publishNext(folder);
  await cp(SITE, join(folder, "inner"), { recursive: true });

  const inner = await open("inner/");
  await inner.evaluate(() => (document.body.id = "never-reloaded"));
  await assertReady(inner);
  await comeBack(outer);
  await press(outer, "Reload");
  await outer.locator("#next-release").waitFor();
  const scopes = (await cacheNames(outer)).map((name) => name.split(" ")[1]);
  assert.deepEqual(scopes.sort(), [site.url, `${site.url}inner/`]);
  assert.equal(await inner.locator("#never-reloaded").count(), 1);
  await assertOpensOffline(site, open, "inner/");
  await assertOpensOffline(site, open);
});
