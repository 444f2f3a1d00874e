// The service worker. It asks the network first, so that a visitor who is online never gets an old release.

declare const self: ServiceWorkerGlobalScope;
/** The build puts it in front of this script, where `loopscope course` finds and replaces it. */
declare const RELEASE: { hash: string; files: string[]; onceUsed: string[] };

// Several copies of the site can share an origin.
const cachePrefix = `loopscope ${self.registration.scope} `;
const cacheName = cachePrefix + RELEASE.hash;

/** One spelling for each file, whatever characters a teacher's name for it has. */
const addressOf = (file: string): string => file.split('/').map(encodeURIComponent).join('/');

function fileOf({ url }: Request): string {
  const address = url.slice(self.registration.scope.length).replace(/[?#].*/, '') || 'index.html';
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** The browser's own cache may still hold the last release's file. */
const FRESH = { cache: 'no-cache' } as const;

async function keepRelease(): Promise<void> {
  await (await caches.open(cacheName)).addAll(
    RELEASE.files.map((file) => new Request(addressOf(file), FRESH)),
  );
  await self.skipWaiting();
}

async function dropOldReleases(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const file = fileOf(request);
  try {
    const response = await (file.startsWith('lessons/') ? fetch(request, FRESH) : fetch(request));
    if (response.ok && RELEASE.onceUsed.includes(file)) {
      // A full disk must not keep the file from the page.
      await (await caches.open(cacheName)).put(addressOf(file), response.clone()).catch(console.warn);
    }
    return response;
  } catch {
    return (await caches.match(addressOf(file), { cacheName, ignoreVary: true })) ?? Response.error();
  }
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope)) event.respondWith(answer(event.request));
});

export {};
