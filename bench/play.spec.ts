import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, expect, test } from '../e2e/support/app.ts';
import { serve } from '../e2e/support/command.ts';
import { firstLoadBytes } from '../e2e/support/first-load.ts';
import { LEVELS } from '../src/core/board-size.ts';
import { dealLayout } from '../src/core/deal.ts';
import { pointOf } from '../src/core/grid.ts';
import { seededRandom } from '../src/core/random.ts';
import { makeGameFile } from '../src/formats/game-file.ts';
import { recordOfLayout, Referee } from '../src/referee/referee.ts';
import { findOdds } from '../src/solver/odds.ts';
import { headerOf } from '../test/boards.ts';
import { median, quantile, report, spread } from './figures.ts';

const FRAME_MS = 1000 / 60;
const ROUNDS = 15;
/** The folder of another built checkout, to measure turn about with this one. */
const BASELINE = process.env.SUREFOOT_BASELINE;
/** How many times slower the processor is made, to stand for a slow machine. */
const SLOWDOWN = Number(process.env.SUREFOOT_SLOWDOWN ?? 1);

/** From the release of the button until the frame that shows the move has been rendered. */
async function clickToPicture(app, point) {
  await app.hover(point);
  await app.page.mouse.down();
  await app.page.evaluate(() => {
    window.shown = new Promise((resolve) => {
      const afterFrame = ({ timeStamp }) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      addEventListener('mouseup', afterFrame, { once: true });
    });
  });
  await app.page.waitForTimeout(60 + Math.random() * FRAME_MS);
  await app.page.mouse.up();
  return app.page.evaluate(() => window.shown);
}

/** The memory that only the page's process holds, which Linux alone tells. */
async function pageMemory(browser) {
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const files = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => `/proc/${id}/smaps_rollup`);
  if (!files.every(existsSync)) return 'not measured on this system';
  const kilobytes = files.map((file) =>
    [...readFileSync(file, 'utf8').matchAll(/^Private_\w+:\s+(\d+)/gm)].reduce(
      (sum, [, size]) => sum + Number(size),
      0,
    ),
  );
  return `${Math.round(Math.max(...kilobytes) / 1024)} MB`;
}

test('first load', async ({ app }) => {
  report('Gzipped before the first move', `${((await firstLoadBytes(app)) / 1000).toFixed(1)} kB`);
});

/** A fresh page each time, so that the code is as cold as on a player's first click. */
async function firstClick(browser, url, size) {
  const page = await browser.newPage({ baseURL: url });
  const app = new App(page);
  await app.visit(`#new=${size}`);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  // A hand takes this long to get to a cell.
  await page.waitForTimeout(300);
  const time = await clickToPicture(app, [5, 5]);
  await page.close();
  return time;
}

for (const size of ['30x16x99', '200x200x100']) {
  test(`opening on ${size}`, async ({ browser, server }) => {
    const baseline =
      BASELINE && (await serve([], [process.execPath, join(BASELINE, 'dist/cli/main.js')]));
    const [times, baselineTimes] = [[], []];
    try {
      for (let round = 0; round < ROUNDS; round++) {
        times.push(await firstClick(browser, server.url, size));
        if (baseline) baselineTimes.push(await firstClick(browser, baseline.url, size));
      }
    } finally {
      if (baseline) await baseline.stop();
    }
    const frames = (median(times) / FRAME_MS).toFixed(1);
    report(`Click to picture, ${size}`, `${spread(times)}; ${frames} frames`);
    if (!baseline) return;
    const ratio = (median(times) / median(baselineTimes)).toFixed(2);
    report('The baseline', `${spread(baselineTimes)}; this build takes ${ratio} of its time`);
  });
}

/** An Expert game played until nothing is safe, and a guess in it that will hit a mine. */
function atForcedGuess(seed) {
  const layout = dealLayout(LEVELS.Expert, 'opening', 0, seededRandom(seed));
  const referee = new Referee(recordOfLayout(layout));
  for (let safe = [0]; ;) {
    for (const cell of safe) {
      if (!referee.game.over) referee.apply({ kind: 'open', cell, timeMs: 0 });
    }
    if (referee.game.over) return atForcedGuess(`${seed}+`);
    const { risks } = findOdds(referee.game.position);
    safe = [...risks.keys()].filter((cell) => risks[cell] === 0);
    if (safe.length > 0) continue;
    const mine = risks.findIndex((risk, cell) => risk < 1 && layout.isMine[cell]);
    if (referee.game.opened < 100) return atForcedGuess(`${seed}+`);
    return { record: referee.recordToStore, guess: pointOf(layout, mine) };
  }
}

// It is the dearest move that a rule has, on a fresh page each time: a solve and a new layout.
test('a forgiven guess on Expert', async ({ browser, server }) => {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { record, guess } = atForcedGuess(`forgiven ${round}`);
    const header = headerOf(LEVELS.Expert, { guesses: round % 2 ? 'fair' : 'strict' });
    const page = await browser.newPage({ baseURL: server.url });
    const app = new App(page);
    await app.visit();
    await app.drop({ 'game.surefoot': makeGameFile({ record: { ...record, header } }) });
    await app.resume.first().click();
    await page.waitForTimeout(500);
    times.push(await clickToPicture(app, guess));
    await expect(app.cell(guess)).toHaveAccessibleName(/^(\d|empty)/);
    await page.close();
  }
  const frames = (median(times) / FRAME_MS).toFixed(1);
  report('Click to picture, a forgiven guess on Expert', `${spread(times)}; ${frames} frames`);
});

test('1000x1000', async ({ app, page, browser }) => {
  await app.visit('#new=1000x1000x10000');
  report('Opening nearly all of 1000x1000', `${Math.round(await clickToPicture(app, [5, 5]))} ms`);
  const gaps = await page.locator('.board-scroller').evaluate(async (scroller) => {
    const times = [];
    while (times.length <= 300) {
      scroller.scrollBy(37, 23);
      times.push(await new Promise((resolve) => requestAnimationFrame(resolve)));
    }
    return times.slice(1).map((time, index) => time - times[index]);
  });
  report(
    'Frames while panning',
    `${spread(gaps)}, 95% within ${quantile(gaps, 0.95).toFixed(1)} ms`,
  );
  report('Memory of the page', await pageMemory(browser));
});

test('an idle game', async ({ app, page }) => {
  await app.visit('#new=30x16x99');
  await app.click([5, 5]);
  await page.waitForTimeout(500);
  const { draws, changes } = await page.evaluate(async () => {
    const counts = { draws: 0, changes: 0 };
    CanvasRenderingContext2D.prototype.drawImage = () => counts.draws++;
    const clock = document.querySelector('[role=timer]');
    new MutationObserver((records) => {
      counts.changes += records.filter(({ target }) => !clock.contains(target)).length;
    }).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return counts;
  });
  report('Idle for 3 s', `${draws} cells drawn, ${changes} changes outside the clock`);
});
