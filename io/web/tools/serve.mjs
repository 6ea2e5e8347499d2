import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { SITE, siteListener } from "./site.mjs";

try {
  const { values } = parseArgs({ options: { port: { type: "string", default: "8031" } } });
  if (!existsSync(join(SITE, "index.html"))) throw new Error(`no site is built in ${SITE}`);
  const server = createServer(siteListener());
  await new Promise((resolve, reject) =>
    server.once("error", reject).listen(Number(values.port), "127.0.0.1", resolve),
  );
  console.log(`Serving the page at http://127.0.0.1:${server.address().port}/`);
} catch (error) {
  console.error(`Cannot serve the page: ${error.message}`);
  process.exitCode = 1;
}
