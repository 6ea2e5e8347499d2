import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "./packages.mjs";

/** A name for the tests' own server under which the browser does not trust it, as on a home network. */
export const INSECURE_HOST = "refait.test";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "en-GB" };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: true, isMobile: false, locale: "en-GB" };

export function launch() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.REFAIT_CHROMIUM || onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on the PATH. Install it, or set REFAIT_CHROMIUM.");
  const args = ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`];
  return chromium.launch({ executablePath, args });
}
