// Keeps one whole release in a cache of its own, and serves the page from it alone.
// scripts/lib/site/release.js writes this to the site, with `BUILD` declared in front of it.
/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the site may share an origin, and so its caches. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;
const PAGE = "./";
const RELAYS = new URL("relays.json", worker.registration.scope).href;
/** How many milliseconds the host has to give its list of relays, before the last one is used. */
const PATIENCE = 3000;
const LOOK_UP = { cacheName: CACHE, ignoreVary: true };

/** Fails if the host is half way through a deployment. The page then has it try again later. */
async function download() {
  const page = await fetch(PAGE, { cache: "reload" });
  // Some hosts add to a page's HTML, so it is known by the mark that it ends with and not by a hash.
  if (!(await page.clone().text()).includes(`end-of-${BUILD.version}`)) throw new Error("the page is not whole");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(BUILD.files).map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })),
  );
  await cache.put(PAGE, page);
  await listOfRelays();
}

/** Any project on this origin may delete the cache, so it is filled again if need be. Says whether it is whole. */
async function refill() {
  const kept = [PAGE, ...Object.keys(BUILD.files)].map((file) => caches.match(file, LOOK_UP));
  try {
    if (!(await Promise.all(kept)).every(Boolean)) await download();
    return true;
  } catch {
    return false;
  }
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // One of the others may belong to a still newer release, which will tidy up in its turn.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A host may edit the list at any time, so it is no part of a release. */
async function listOfRelays() {
  const kept = await caches.match(RELAYS, LOOK_UP);
  try {
    const fresh = await fetch(RELAYS, { cache: "no-cache", signal: kept && AbortSignal.timeout(PATIENCE) });
    if (fresh.ok) await (await caches.open(CACHE)).put(RELAYS, fresh.clone());
    return fresh;
  } catch {
    return kept ?? Response.error();
  }
}

/** A tab that already shows the game is preferred. @param {string} fragment */
async function showGame(fragment) {
  const address = `${worker.registration.scope}#${fragment}`;
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url === address) ?? tabs[0];
  if (!tab) return worker.clients.openWindow(address);
  await tab.focus();
  return tab.url === address ? tab : tab.navigate(address);
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (address === RELAYS) return listOfRelays();
  return (await caches.match(address, LOOK_UP)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  // A new release waits until a player accepts it, or until every tab has closed.
  if (event.data === "switch") worker.skipWaiting();
  if (event.data === "check")
    event.waitUntil(refill().then((isWhole) => event.source?.postMessage(JSON.stringify([BUILD.version, isWhole]))));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame(event.notification.data));
});
