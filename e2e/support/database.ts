// The browser's database, reached from outside the app. In a dump, bytes are `{ bytes: [...] }`.

import { expect } from '@playwright/test';

/** Every store, as `[key, value]` pairs. */
export function dumpDatabase(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) =>
        request.addEventListener('success', () => resolve(request.result), { once: true }),
      );
    const database = await result(indexedDB.open('surefoot'));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    database.close();
    const plain = (_, value) => (value instanceof Uint8Array ? { bytes: [...value] } : value);
    return JSON.parse(JSON.stringify({ version: database.version, stores }, plain));
  });
}

/** Writes entries into the database, creating it first if it is older than `version`. */
export async function writeDatabase(page, { version, stores }) {
  // A page of the same origin that does not run the app.
  await page.goto('./icon.svg');
  await page.evaluate(async (json) => {
    const dump = JSON.parse(json, (_, value) =>
      value?.bytes ? Uint8Array.from(value.bytes) : value,
    );
    const names = Object.keys(dump.stores);
    const request = indexedDB.open('surefoot', dump.version);
    request.onupgradeneeded = () => {
      for (const name of names)
        request.result.createObjectStore(name, { autoIncrement: name === 'damaged' });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(names, 'readwrite');
    for (const name of names) {
      for (const [key, value] of dump.stores[name]) transaction.objectStore(name).put(value, key);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, JSON.stringify({ version, stores }));
}

export async function countIn(page, store) {
  return (await dumpDatabase(page)).stores[store].length;
}

/** Plays a ranked 8x8x20 as far as its opening, and looks up where its mines are. */
export async function beginGame(app) {
  const before = new Set((await dumpDatabase(app.page)).stores.journal.map(([[lease]]) => lease));
  await app.visit('#new=8x8x20');
  await app.click([0, 0]);
  let bitmap;
  await expect(async () => {
    const { journal } = (await dumpDatabase(app.page)).stores;
    bitmap = journal.find(([[lease], part]) => !before.has(lease) && part.layout)[1].layout.bytes;
  }).toPass();
  const points = Array.from({ length: 64 }, (_, cell) => [cell % 8, cell >> 3]);
  const isMine = ([x, y]) => bitmap[y] & (0x80 >> x);
  return { mines: points.filter(isMine), safe: points.filter((point) => !isMine(point)) };
}

export async function openAll(app, points) {
  const { x, y, width } = await app.cell([0, 0]).boundingBox();
  for (const point of points)
    await app.page.mouse.click(x + (point[0] + 0.5) * width, y + (point[1] + 0.5) * width);
}

export async function winGame(app) {
  await openAll(app, (await beginGame(app)).safe);
  await expect(app.status).toContainText('You won');
}
