// Keeps the page itself, so that it opens offline. The page keeps the game's bundles.

declare const self: ServiceWorkerGlobalScope;

/** tools/pack.ts writes them in. A new version of any file makes this script new too. */
declare const pageFiles: string[];
declare const version: string;

const family = `starsweep page ${self.registration.scope} `;
const name = family + version;

// With a connection that is there but does not work, the kept page is used after this long.
const patience = 3_000;

self.addEventListener("install", (event) => {
  const requests = pageFiles.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(name)
      .then((cache) => cache.addAll(requests))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));

self.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  const file = path.slice(new URL(self.registration.scope).pathname.length);
  if (file === "" || file === "index.html") {
    event.respondWith(newestPage(event.request));
  } else if (pageFiles.includes(file)) {
    event.respondWith(kept(file).then((response) => response ?? fetch(event.request)));
  }
});

function kept(file: string): Promise<Response | undefined> {
  return caches.match(file, { cacheName: name });
}

async function newestPage(request: Request): Promise<Response> {
  const fetched = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  const fresh = await Promise.race([fetched.catch(() => undefined), late]);
  return fresh && fresh.status < 400 ? fresh : ((await kept("./")) ?? fetched);
}

async function forgetOtherVersions(): Promise<void> {
  for (const other of await caches.keys()) {
    if (other.startsWith(family) && other !== name) {
      await caches.delete(other);
    }
  }
}

export {};
