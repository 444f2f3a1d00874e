// The service worker. It asks the network first, so that a visitor who is online never gets an old release.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: { hash: string; files: string[]; onceUsed: string[] };

// Several copies of the site can share an origin.
const cachePrefix = `loopscope ${self.registration.scope} `;
const cacheName = cachePrefix + RELEASE.hash;

async function keepRelease(): Promise<void> {
  await (await caches.open(cacheName)).addAll(RELEASE.files);
  await self.skipWaiting();
}

async function dropOldReleases(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  try {
    const response = await fetch(request);
    if (response.ok && RELEASE.onceUsed.includes(request.url.slice(self.registration.scope.length))) {
      // A full disk must not keep the file from the page.
      await (await caches.open(cacheName)).put(request.url, response.clone()).catch(console.warn);
    }
    return response;
  } catch {
    const url = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
    return (await caches.match(url, { cacheName, ignoreVary: true })) ?? Response.error();
  }
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope)) event.respondWith(answer(event.request));
});

export {};
