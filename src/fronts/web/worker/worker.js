// The service worker: keeps one whole release of the game, to start at once and offline.

// The build fills these in.
const FILES = "@names@".split(" ");
const RELEASE = "@digest@";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other folders of the same host have caches too.
const PREFIX = `snake ${scope} `;
const CACHE = PREFIX + RELEASE;

// Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
const addressOf = (/** @type {string} */ file) => scope + (file === "index.html" ? "" : file);

// The words of a language are kept only once a page has used them.
const isWords = (/** @type {string} */ file) => file.startsWith("words-");

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map((file) => new Request(addressOf(file), { cache: "no-cache" })));
}

/** @param {string} file */
async function keepWords(file) {
  if (
    FILES.includes(file) &&
    !(await caches.match(addressOf(file), { cacheName: CACHE, ignoreVary: true }))
  )
    await keep([file]);
}

async function install() {
  const wanted = [];
  for (const file of FILES)
    if (!isWords(file) || (await caches.match(addressOf(file), { ignoreVary: true })))
      wanted.push(file);
  await keep(wanted);
  // An open page has all that it needs in memory, so there is nothing to wait for.
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {string} file @param {Request} request */
async function answer(file, request) {
  const kept = await caches.match(addressOf(file), { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepWords(event.data)));
worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").slice(scope.length) || "index.html";
  if (FILES.includes(file)) event.respondWith(answer(file, event.request));
});
