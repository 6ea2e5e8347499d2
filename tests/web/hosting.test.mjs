import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assertCardsLeft, figures, goTo, press, storedForOffline, tap } from "./support/page.mjs";
import { SITE } from "./support/server.mjs";
import { prepare, visit } from "./support/visit.mjs";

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

test("a new release waits until it is asked for, keeps the taille and clears the old files", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "refait-site-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(SITE, folder, { recursive: true });
  const edit = async (name, old, next) =>
    writeFile(join(folder, name), (await readFile(join(folder, name), "utf8")).replace(old, next));
  const page = await visit(t, "", { server: { folder } });
  await tap(page, "Kh 9s");
  await storedForOffline(page);

  await edit("index.html", "<body>", '<body id="next-release">');
  await edit("service-worker.js", /"digest":"\w+"/, '"digest":"next"');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByText("A new version is ready.").waitFor();
  assert.equal(await page.locator("#next-release").count(), 0);
  await press(page, "Reload");
  await page.locator("#next-release").waitFor();
  await assertCardsLeft(page, 310);
  const names = await page.evaluate(() => caches.keys());
  assert.deepEqual(
    names.map((name) => name.split(" ").at(-1)),
    ["next"],
  );
});
