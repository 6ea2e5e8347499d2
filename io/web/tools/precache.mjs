import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Tells the service worker the site's files, and their digest, which makes it change whenever one of them does. */
export const precache = (workerName) => ({
  name: "precache",
  writeBundle({ dir }) {
    const files = readdirSync(dir, { recursive: true })
      .filter((name) => name !== workerName && statSync(join(dir, name)).isFile())
      .sort();
    const digest = createHash("sha256");
    for (const name of files) digest.update(name).update(readFileSync(join(dir, name)));
    const release = { digest: digest.digest("hex").slice(0, 16), files };
    const worker = join(dir, workerName);
    writeFileSync(worker, `const RELEASE = ${JSON.stringify(release)};\n${readFileSync(worker, "utf8")}`);
  },
});
