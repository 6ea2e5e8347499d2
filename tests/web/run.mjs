// Runs the browser tests, or the files given, and ends with a line of counts.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { run } from "node:test";
import { spec } from "node:test/reporters";

const names = process.argv.length > 2 ? process.argv.slice(2) : readdirSync(import.meta.dirname);
const files = names.filter((name) => name.endsWith(".test.mjs")).map((name) => join(import.meta.dirname, name));
let [passed, failed] = [0, 0];
const report = run({ files, concurrency: 2, timeout: 600_000 })
  .on("test:pass", () => passed++)
  .on("test:fail", () => failed++)
  .compose(new spec());
report.pipe(process.stdout);
await finished(report);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
