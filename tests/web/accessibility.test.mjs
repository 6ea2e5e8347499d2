import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/chromium.mjs";
import { axeSource } from "./support/packages.mjs";
import { tour } from "./support/tour.mjs";
import { visit } from "./support/visit.mjs";

async function violations(page) {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axeSource());
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

const overflowing = (page) =>
  page
    .locator("html, .page, .table-scroll, dialog")
    .evaluateAll((all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => `too wide: ${box.tagName} ${box.className}`),
    );

for (const [device, colorScheme, options] of [
  ["phone", "light", PHONE],
  ["desktop", "dark", DESKTOP],
]) {
  test(`axe-core finds nothing on any screen or dialog, and none is too wide: ${device}, ${colorScheme}`, async (t) => {
    const page = await visit(t, "", { ...options, colorScheme });
    const found = [];
    await tour(page, async (name) => {
      for (const fault of [...(await violations(page)), ...(await overflowing(page))]) found.push(`${name}: ${fault}`);
    });
    assert.deepEqual(found, []);
  });
}
