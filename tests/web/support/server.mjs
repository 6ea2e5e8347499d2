import { once } from "node:events";
import { createServer } from "node:http";
import { siteListener } from "../../../io/web/tools/site.mjs";

export { SITE } from "../../../io/web/tools/site.mjs";

/** Serves the built site on loopback, under `path`. A test may set `before` to delay or `refuse` requests. */
export async function serve({ path = "/", folder } = {}) {
  const listener = siteListener(folder);
  const sockets = [];
  const server = createServer(async (request, response) => {
    site.requests.push(request.url);
    const allowed = (await site.before(request.url)) && request.url.startsWith(path);
    if (!allowed) return site.refuse(response);
    request.url = request.url.slice(path.length - 1);
    return listener(request, response);
  });
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    requests: [],
    before: () => true,
    refuse: (response) => response.writeHead(404).end(),
    bytesSent: () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
