// Keeps one whole release in a cache of its own, and serves the page from it alone.
// scripts/lib/site/release.js writes this to the site, with `BUILD` declared in front of it.
/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the site may share an origin, and so its caches. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;
const PAGE = "./";

/** Fails if the host is half way through a deployment. The browser then tries again at a later visit. */
async function download() {
  const page = await fetch(PAGE, { cache: "reload" });
  // Some hosts add to a page's HTML, so it is known by the version that it names and not by a hash.
  if (!(await page.clone().text()).includes(BUILD.version)) throw new Error("the page is from another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(BUILD.files).map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })),
  );
  await cache.put(PAGE, page);
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // One of the others may belong to a still newer release, which will tidy up in its turn.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A new release waits until a player accepts it, or until every tab has closed.
worker.addEventListener("message", (event) => event.data === "switch" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
