import { fileURLToPath } from "node:url";
import compression from "compression";
import sirv from "sirv";
import { POLICY } from "./policy.mjs";

export const SITE = fileURLToPath(new URL("../../../build-web/site", import.meta.url));

function setHeaders(response, path) {
  response.setHeader("Cache-Control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
  response.setHeader("Content-Security-Policy", POLICY);
  response.setHeader("X-Content-Type-Options", "nosniff");
}

/** A request listener that serves a built site, compressed. */
export function siteListener(folder = SITE) {
  const compress = compression();
  // `dev` looks at the disk for each request, so the site can be rebuilt while it is served.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  return (request, response) => compress(request, response, () => files(request, response));
}
