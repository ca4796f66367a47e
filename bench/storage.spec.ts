import { writeFile } from 'node:fs/promises';
import { expect, test } from '../e2e/support/app.ts';
import { dumpDatabase } from '../e2e/support/database.ts';
import { EXPERT_LINK, winningMoves } from '../e2e/support/expert.ts';
import { LEVELS } from '../src/core/board-size.ts';
import { backupOf } from '../test/history.ts';
import { median, report, spread } from './figures.ts';

const GAMES = 50_000;

/** From the start of navigation until the grid is on the page. */
async function startUpTimes(app, rounds) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await app.page.goto('about:blank');
    await app.visit();
    times.push(await app.page.evaluate(() => window.gridShownAt));
  }
  return times;
}

function noteWhenGridIsShown() {
  new MutationObserver(() => {
    if (document.querySelector('[role=gridcell]')) window.gridShownAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true });
}

/** From going to an address, on a page just loaded, until the frame after `selector` appears. */
async function timeToOpen(app, address, selector) {
  await app.page.goto('about:blank');
  await app.visit();
  return app.page.evaluate(
    async ([hash, wanted]) => {
      const began = performance.now();
      location.hash = hash;
      while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - began;
    },
    [address, selector],
  );
}

test(`${GAMES} stored games`, async ({ app, page, browser, baseURL }, { outputDir }) => {
  const sizes = [LEVELS.Beginner, LEVELS.Intermediate, LEVELS.Expert];
  const games = Array.from({ length: GAMES }, (_, number) => ({
    size: sizes[number % 3],
    won: number % 5 < 2,
    timeMs: 20_000 + ((number * 7919) % 90_000),
  }));
  const file = `${outputDir}.jsonl`;
  await writeFile(file, await backupOf({}, games));
  await page.addInitScript(noteWhenGridIsShown);
  await app.visit();
  const chooser = page.waitForEvent('filechooser');
  await app.choose('Game', 'Open file');
  const began = Date.now();
  await (await chooser).setFiles(file);
  await expect(app.front.getByRole('alert').first()).toContainText('Added', { timeout: 500_000 });
  report('Importing them from a backup', `${Math.round((Date.now() - began) / 1000)} s`);

  const fresh = new app.constructor(await browser.newPage({ baseURL, serviceWorkers: 'block' }));
  await fresh.page.addInitScript(noteWhenGridIsShown);
  const [empty, full] = [[], []];
  // In turns, so that a change in the machine's load falls on both.
  for (let turn = 0; turn < 7; turn++) {
    empty.push(...(await startUpTimes(fresh, 3)));
    full.push(...(await startUpTimes(app, 3)));
  }
  report('Start-up with none', spread(empty));
  report(
    'Start-up with all',
    `${spread(full)}; ${(median(full) / median(empty)).toFixed(2)} times`,
  );

  for (const [screen, address, selector] of [
    ['Scoreboard', '#/progress/scores', 'main td'],
    ['Statistics', '#/progress', 'main .chart'],
    ['History', '#/progress/history', 'main td'],
  ]) {
    const times = [];
    for (let round = 0; round < 7; round++) times.push(await timeToOpen(app, address, selector));
    report(`Opening ${screen}`, spread(times));
  }
});

/** Notes the bytes of each part of a game that is stored, and the time until that is complete. */
function watchWrites() {
  const { put } = IDBObjectStore.prototype;
  window.writes = [];
  IDBObjectStore.prototype.put = function (value, key) {
    const began = performance.now();
    if (this.name === 'journal' && !value.layout) {
      const bytes = value.log.length + value.track.length;
      this.transaction.addEventListener('complete', () =>
        window.writes.push({ bytes, time: performance.now() - began }),
      );
    }
    return put.call(this, value, key);
  };
}

for (const size of ['9x9x35', '1000x1000x400000']) {
  test(`saving a move on ${size}`, async ({ app, page }) => {
    await page.addInitScript(watchWrites);
    await app.visit(`#new=${size}`);
    await app.click([0, 0]);
    await page.keyboard.press('End');
    for (let move = 0; move < 1000; move++) await page.keyboard.press('f', { delay: 8 });
    const writes = await page.evaluate(() => window.writes);
    const describe = (some) =>
      `${median(some.map(({ time }) => time)).toFixed(1)} ms, ${median(some.map(({ bytes }) => bytes))} bytes`;
    report('The first hundred moves', describe(writes.slice(0, 100)));
    report('The tenth hundred', describe(writes.slice(-100)));
  });
}

test('the size of a won Expert game', async ({ app, page }) => {
  await app.visit(EXPERT_LINK);
  const moves = winningMoves();
  for (const { kind, point } of moves) {
    // A hand takes about this many frames from cell to cell.
    const { x, y } = await app.centreOf(point);
    await page.mouse.move(x, y, { steps: 15 });
    await app.click(point, { button: kind === 'mark' ? 'right' : 'left' });
  }
  await expect.poll(async () => (await dumpDatabase(page)).stores.records).toHaveLength(1);
  const [[, { header, layout, log, track }]] = (await dumpDatabase(page)).stores.records;
  const record = JSON.stringify(header).length + layout.bytes.length + log.bytes.length;
  report(
    `Stored, ${moves.length} moves`,
    `${record} bytes, and ${track.bytes.length} for the pointer`,
  );
});
