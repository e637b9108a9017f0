// Keeps the site for use offline. Each release has its files in a folder named after their hash, so
// a page never mixes two releases. Saved games are in another kind of storage, untouched by this.

// scripts/build-site fills these in.
const RELEASE = "";
/** @type {string[]} */
const FILES = [];

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = scope.registration.scope;
/** Other sites may share the origin. */
const PREFIX = `shudu ${HOME} `;

async function install() {
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll([new Request(HOME, { cache: "reload" }), ...FILES]);
  await scope.skipWaiting();
}

/** The release before this one stays, for the tabs that are still running it. */
async function activate() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE,
  );
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const home = address === HOME || address === `${HOME}index.html`;
  const own = await caches.match(home ? HOME : address, {
    cacheName: PREFIX + RELEASE,
    ignoreVary: true,
  });
  return own ?? (await caches.match(request)) ?? fetchAndKeep(request);
}

/** The reader of photos is not among the files, and is kept once it has been asked for.
 * @param {Request} request */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(`${HOME}${RELEASE}/`)) {
    const cache = await caches.open(PREFIX + RELEASE);
    // A full disk must not stop the reading.
    await cache.put(request, response.clone()).catch(() => {});
  }
  return response;
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
