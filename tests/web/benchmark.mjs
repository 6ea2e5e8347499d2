// Prints the time from a tap to its odds over a seeded taille, and the bytes that a first visit transfers.
import { launch, PHONE } from "./support/chromium.mjs";
import { figures, storedForOffline, tap } from "./support/page.mjs";
import { serve } from "./support/server.mjs";
import { shuffledShoe } from "./support/shoe.mjs";

/** Runs in the page. Times the next tap, from the finger's lifting until the frame with the new odds is drawn. */
function timeNextTap() {
  window.tapTime = new Promise((resolve) => {
    const start = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('[data-figure="bets.noir.ev"]')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(document.querySelector(".bets"), { childList: true, subtree: true });
    };
    addEventListener("pointerup", start, { once: true });
  });
}

const site = await serve();
const browser = await launch();
try {
  const page = await browser.newPage(PHONE);
  await page.goto(site.url);
  await figures(page);
  await storedForOffline(page);
  const bytes = site.bytesSent();

  const times = [];
  for (const card of shuffledShoe(1826)) {
    await page.evaluate(timeNextTap);
    await tap(page, card);
    times.push(await page.evaluate(() => window.tapTime));
  }
  times.sort((a, b) => a - b);
  const quantile = (share) => Number(times[Math.ceil(share * times.length) - 1].toFixed(1));
  const tapMs = { median: quantile(0.5), p95: quantile(0.95), max: quantile(1) };
  console.log(JSON.stringify({ tap_ms: tapMs, first_visit_bytes: bytes, chromium: browser.version() }));
} finally {
  await browser.close();
  site.stop();
}
