// Keeps one version of the site's files, so that it works offline. A new version never takes over
// while a tab has the old one open, and it touches nothing but these files.

declare const self: ServiceWorkerGlobalScope;
/** The page is here as text, since a host's cache might still give that of another version. */
declare const SITE: { version: string; page: string; files: string[] };

const { scope } = self.registration;
const cacheName = `${scope} ${SITE.version}`;
const embedded = Object.values(FILES.embedded);

async function keep(file: string): Promise<Response> {
  const response = (await caches.match(file)) ?? (await fetch(file));
  if (!response.ok) throw new Error(`${file} is missing`);
  await (await caches.open(cacheName)).put(file, response.clone());
  return response;
}

self.addEventListener("install", (event) => {
  // A first visit is spared the engines' weights.
  const files = self.registration.active ? [...SITE.files, ...embedded] : SITE.files;
  event.waitUntil(Promise.all(files.map(keep)));
});

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** A waiting version is asked this by a page that is ready to reload. */
self.addEventListener("message", async ({ source }) => {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
  else source?.postMessage("other tabs are open");
});

async function serve(file: string): Promise<Response> {
  const kept = await caches.match(file, { cacheName });
  if (kept) return kept;
  return keep(file)
    .catch(() => fetch(file)) // With no room to keep it, it is still of use.
    .catch(() => new Response(null, { status: 504 }));
}

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).replace(scope, "");
  if (file === "" || file === "index.html")
    event.respondWith(new Response(SITE.page, { headers: { "Content-Type": "text/html" } }));
  else if (SITE.files.includes(file) || embedded.includes(file)) event.respondWith(serve(file));
});

export {};
