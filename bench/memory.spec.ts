import { test } from '../e2e/support/app.ts';
import { countIn } from '../e2e/support/database.ts';
import { report } from './figures.ts';

const GAMES = [200, 600, 600, 600];

/** Runs in the page. Opens cells at random until each game ends, and waits for its sentence. */
async function play(games) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  for (let game = 0; game < games; game++) {
    document.querySelector('.face').click();
    await frame();
    while (!document.querySelector('.result')) {
      const covered = document.querySelectorAll('[role=gridcell][aria-label^=hidden]');
      covered[Math.floor(Math.random() * covered.length)]?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    while (!document.querySelector('.result .remark')) await frame();
  }
}

test('2,000 games in one tab', async ({ app, page }) => {
  test.setTimeout(900_000);
  const cdp = await page.context().newCDPSession(page);
  await app.visit('#new=9x9x10');
  for (const games of GAMES) {
    await page.evaluate(play, games);
    // This also waits for the games that are still being filed.
    const filed = await countIn(page, 'records');
    await page.waitForTimeout(1000);
    // The first collection frees the wrappers, and the second the page's objects that they held.
    for (let pass = 0; pass < 2; pass++) await cdp.send('HeapProfiler.collectGarbage');
    const { usedSize } = await cdp.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
    report(
      `After ${filed} games`,
      `${(usedSize / 1e6).toFixed(2)} MB of heap, ${nodes} nodes, ${jsEventListeners} listeners`,
    );
  }
});
