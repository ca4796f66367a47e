// Part of the service worker. It keeps the languages that this browser has used, and no others.
// English comes with the app itself, to fall back on. The build puts `WORD_FILES` before this.

const WORDS = new URL('words/', self.location.href).href;
const TRANSLATIONS = WORD_FILES.map((file) => new URL(file, self.location.href).href).filter(
  (url) => languageOf(url) !== 'en',
);

/** @param {string} url */
function languageOf(url) {
  return url.slice(WORDS.length).split('/')[0];
}

/** @param {string[]} codes */
async function keepLanguages(codes) {
  const cache = await caches.open(WORDS);
  const wanted = TRANSLATIONS.filter((url) => codes.includes(languageOf(url)));
  await Promise.all(wanted.map(async (url) => (await cache.match(url)) ?? cache.add(url)));
}

async function keptFiles() {
  return (await (await caches.open(WORDS)).keys()).map(({ url }) => url);
}

async function dropOldFiles() {
  const cache = await caches.open(WORDS);
  const old = (await keptFiles()).filter((url) => !TRANSLATIONS.includes(url));
  await Promise.all(old.map((url) => cache.delete(url)));
}

self.addEventListener('message', (event) => {
  if (event.data?.language) event.waitUntil(keepLanguages([event.data.language]));
});

// A new version may first be opened offline, so it brings its own words along.
self.addEventListener('install', (event) => {
  event.waitUntil(keptFiles().then((urls) => keepLanguages(urls.map(languageOf))));
});

self.addEventListener('activate', (event) => event.waitUntil(dropOldFiles()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!TRANSLATIONS.includes(request.url)) return;
  const kept = caches.match(request.url, { cacheName: WORDS });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
