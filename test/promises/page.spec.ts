import { spawn } from 'node:child_process';
import { test as base, expect } from '@playwright/test';
import { backedUpGames, COMMAND, sample } from './package.ts';

const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const flags = 'play --host 127.0.0.1 --port 0 --no-open'.split(' ');
      const child = spawn(process.execPath, [COMMAND, ...flags]);
      await use(await printedUrl(child));
      child.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server),
});

function printedUrl(child) {
  return new Promise((resolve, reject) => {
    let printed = '';
    child.stdout.on('data', (text) => {
      const url = /http:\/\/[\d.]+:\d+\//.exec((printed += text));
      if (url) resolve(url[0]);
    });
    child.on('exit', () => reject(new Error('The server did not start.')));
  });
}

const minefield = (page) => page.getByRole('grid', { name: 'Minefield' });
const counter = (page) => page.getByLabel('Mines left');
const cellOf = (grid, [x, y]) =>
  grid.locator(`[aria-rowindex="${y + 1}"] [role=gridcell][aria-colindex="${x + 1}"]`);
const announcement = (page, text) => page.getByRole('status').filter({ hasText: text }).first();

async function click(page, point, options) {
  const { x, y, width, height } = await cellOf(minefield(page), point).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2, options);
}

/** Expects the labels of a row's first cells to start with these words. */
async function expectRow(grid, y, states) {
  for (const [x, state] of states.entries()) {
    await expect(cellOf(grid, [x, y])).toHaveAccessibleName(new RegExp(`^${state}`));
  }
}

async function expectSize(grid, width, height) {
  await expect(grid).toHaveAttribute('aria-colcount', String(width));
  await expect(grid).toHaveAttribute('aria-rowcount', String(height));
}

test('the first launch is playable', async ({ page }) => {
  await page.goto('./');
  await expect(page).toHaveTitle(/Surefoot/);
  await expect(page.getByRole('timer')).toBeVisible();
  await click(page, [0, 0]);
  await expectRow(minefield(page), 0, ['empty']);
  await page.getByRole('button', { name: /^New game/ }).click();
  await expectRow(minefield(page), 0, ['hidden']);
});

test('#new= starts a game, and leaves the address bar', async ({ page }) => {
  await page.goto('./#new=12x7x15&deal=no-guess');
  await expectSize(minefield(page), 12, 7);
  await expect(counter(page)).toHaveText('15');
  await expect(page).not.toHaveURL(/new=/);
  await click(page, [0, 0]);
  await expectRow(minefield(page), 0, ['empty']);
});

test('#board= lays its mines, and the game is won', async ({ page }) => {
  await page.goto('./#board=5x1:IA&start=0,0');
  await click(page, [0, 0]);
  await click(page, [2, 0], { button: 'right' });
  await expectRow(minefield(page), 0, ['empty', '1', 'flag', 'hidden', 'hidden']);
  await expect(counter(page)).toHaveText('0');
  await click(page, [4, 0]);
  await expect(announcement(page, 'You won')).toBeAttached();
});

test('an escaped #board= works too, and the game is lost', async ({ page }) => {
  await page.goto('./#board=5x1%3AKA');
  await click(page, [0, 0]);
  await click(page, [3, 0], { button: 'right' });
  await click(page, [2, 0]);
  await expectRow(minefield(page), 0, ['empty', '1', 'exploded', 'wrong flag', 'mine']);
  await expect(announcement(page, 'You lost')).toBeAttached();
});

test('#position= shows its position', async ({ page }) => {
  await page.goto('./#position=3x2x2:1H2HHH');
  const grid = page.locator('[role=grid][aria-colcount="3"]');
  await expectSize(grid, 3, 2);
  await expectRow(grid, 0, ['1', 'hidden', '2']);
});

test('a game waits behind Resume after a reload', async ({ page }) => {
  await page.goto('./#board=5x1:IA');
  await click(page, [0, 0]);
  await expectRow(minefield(page), 0, ['empty', '1', 'hidden']);
  // The clock is saved as it runs, and so by now the move is.
  await expect(page.getByRole('timer')).toContainText(/[2-9]/);
  await page.reload();
  await page.getByRole('button', { name: /^Resume/ }).click();
  await expectRow(minefield(page), 0, ['empty', '1', 'hidden']);
});

test.describe('what version 1 stored', () => {
  const NAMES = ['Player 1', 'Lunch', 'classic', ...backedUpGames().map(({ id }) => id)];

  /** The names and ids that the browser no longer holds, in any schema, or holds as damaged. */
  async function lostNames(page) {
    const stored = await page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('surefoot'));
      const stores = { sound: [], damaged: [] };
      for (const name of database.objectStoreNames) {
        const values = await result(database.transaction(name).objectStore(name).getAll());
        stores[name === 'damaged' ? name : 'sound'].push(values);
      }
      database.close();
      return { sound: JSON.stringify(stores.sound), damaged: JSON.stringify(stores.damaged) };
    });
    return NAMES.filter((name) => !stored.sound.includes(name) || stored.damaged.includes(name));
  }

  async function writeDatabase(page, json) {
    // A page of the same origin that does not run the app.
    await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto('./blank');
    await page.evaluate(async (text) => {
      const { version, stores } = JSON.parse(text, (_, value) =>
        value?.bytes ? Uint8Array.from(value.bytes) : value,
      );
      const request = indexedDB.open('surefoot', version);
      request.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(stores)) {
          const autoIncrement = name === 'damaged';
          const store = request.result.createObjectStore(name, { autoIncrement });
          for (const [key, value] of entries) store.put(value, key);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    }, json);
  }

  async function drop(page, name, text) {
    await minefield(page).waitFor();
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  test('the database opens, and its game goes on', async ({ page }) => {
    // As the release left it if the tab was closed on the game.
    await writeDatabase(page, sample('database-1.json').replace('"shelved"', '"playing"'));
    await page.goto('./');
    await page.getByRole('button', { name: /^Resume/ }).click();
    await expect(counter(page)).toHaveText('19');
    await expectRow(minefield(page), 0, ['empty', 'empty', '1', 'hidden', 'flag']);
    expect(await lostNames(page)).toEqual([]);
    await click(page, [6, 0]);
    await expect(announcement(page, 'You lost')).toBeAttached();
  });

  test('the backup is taken in', async ({ page }) => {
    await page.goto('./');
    await drop(page, 'backup.jsonl', sample('backup-1.jsonl'));
    await expect.poll(() => lostNames(page)).toEqual([]);
  });
});
