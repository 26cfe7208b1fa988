// Keeps one release whole in a cache of its own, and answers from it.
// The build puts RELEASE in front of this: an id, and the SHA-256 of each file by its path.

// Other sites share this origin, and so may other copies of the game: we touch only caches with our scope.
const SCOPE = new URL(self.registration.scope);
const PREFIX = `dorfromantik:${SCOPE.pathname}:`;
const CACHE = PREFIX + RELEASE.id;
const FILES = new Map(Object.entries(RELEASE.files).map(([path, hash]) => [new URL(path, SCOPE).href, hash]));

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function genuine(response, hash) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === hash;
}

/** Store a file from the nearest place that has exactly it. Any cache on the way may hold another release's. */
async function obtain(cache, url, hash) {
  if (await genuine(await cache.match(url, { ignoreVary: true }), hash)) return;
  const sources = [
    ...(await ourCaches()).map((cacheName) => () => caches.match(url, { cacheName, ignoreVary: true })),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (await genuine(response, hash)) return cache.put(url, response);
  }
  throw new Error(`${url} does not belong to release ${RELEASE.id}`);
}

/** Whether all of these are now in the cache. */
async function obtainAll(files) {
  const cache = await caches.open(CACHE);
  const results = await Promise.allSettled(files.map(([url, hash]) => obtain(cache, url, hash)));
  return results.every(({ status }) => status === "fulfilled");
}

async function install() {
  if (await obtainAll([...FILES])) return;
  await caches.delete(CACHE);
  throw new Error("The release could not be fetched whole");
}

async function activate() {
  await Promise.all((await ourCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The browser or a neighbour may have emptied the cache since we filled it, so look, and mend it if we can. */
async function whole() {
  const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return obtainAll([...FILES].filter(([url]) => !stored.has(url)));
}

/** Chromium files the machine code of the first visit with the HTTP cache's copy, whose path has a hash too. */
async function compiled(url) {
  const response = await fetch(url, { cache: "only-if-cached", mode: "same-origin" });
  return response.ok ? response : undefined;
}

async function respond(url, request) {
  const nothing = () => undefined;
  return (
    (url.endsWith(".wasm") ? await compiled(url).catch(nothing) : undefined) ??
    (await caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(nothing)) ??
    fetch(request)
  );
}

async function answer({ data, ports: [port] }) {
  if (data === "take over") await self.skipWaiting();
  if (data === "release?") port.postMessage(RELEASE.id);
  if (data === "whole?") port.postMessage(await whole().catch(() => false));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(answer(event)));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !FILES.has(url)) return;
  event.respondWith(respond(url, event.request));
});
