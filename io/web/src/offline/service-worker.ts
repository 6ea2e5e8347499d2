declare const self: ServiceWorkerGlobalScope;
/** Written above this file by the build. */
declare const RELEASE: { digest: string; files: string[] };

// Caches belong to the whole host, which may have another copy of the site in another folder.
const family = `refait ${self.registration.scope} `;
const cacheName = family + RELEASE.digest;

async function store() {
  // An asset is named by its content, so the copy that the page has just fetched will do.
  const requests = RELEASE.files.map(
    (file) => new Request(file, { cache: file.startsWith("assets/") ? "force-cache" : "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  const stored = await caches.match(file, { cacheName, ignoreVary: true });
  if (!stored) return fetch(request);
  // Some hosts redirect index.html to its folder, and a browser will not navigate to a redirected response.
  return stored.redirected ? new Response(stored.body, stored) : stored;
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
