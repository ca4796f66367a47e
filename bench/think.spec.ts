import { expect, test } from '../e2e/support/app.ts';
import { LEVELS } from '../src/core/board-size.ts';
import { GameState } from '../src/core/game-state.ts';
import { pointOf } from '../src/core/grid.ts';
import { makeGameFile } from '../src/formats/game-file.ts';
import { carelessGame } from '../test/careless-player.ts';
import { report, spread } from './figures.ts';

const ROUNDS = 12;

/** From the key that plays a cell until the frame after `selector` appears. */
async function keyToSight(app, point, selector) {
  await app.cell(point).focus();
  await app.page.evaluate((wanted) => {
    window.shown = new Promise((resolve) => {
      addEventListener('keydown', async ({ timeStamp }) => {
        while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
        setTimeout(() => resolve(performance.now() - timeStamp));
      });
    });
  }, selector);
  // As long as a quick player takes to make a move.
  await app.page.waitForTimeout(500);
  await app.page.keyboard.press('Enter');
  return app.page.evaluate(() => window.shown);
}

function expertGames(outcome) {
  const games = [];
  for (let seed = 0; games.length < ROUNDS; seed++) {
    const record = carelessGame(LEVELS.Expert, String(seed), { slips: 5 });
    if (record.log.length > 100 && new GameState(record).outcome === outcome) games.push(record);
  }
  return games;
}

test('the sentence after a loss', async ({ app }) => {
  const times = [];
  for (const record of expertGames('lost')) {
    await app.visit();
    await app.drop({
      'a.surefoot': makeGameFile({ record: { ...record, log: record.log.slice(0, -1) } }),
    });
    await app.resume.click();
    times.push(
      await keyToSight(app, pointOf(LEVELS.Expert, record.log.at(-1).cell), '.result .remark'),
    );
  }
  report('Losing move to sentence, Expert', spread(times));
});

test('the first open of a no-guess board', async ({ app }) => {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await app.page.goto('about:blank');
    await app.visit('#new=30x16x99&deal=no-guess');
    times.push(await keyToSight(app, [15, 8], '[role=gridcell][aria-label^=empty]'));
  }
  report('First open to picture, no-guess Expert', spread(times));
});

test('seeking in a replay', async ({ app, page }) => {
  await app.visit();
  await app.drop({ 'a.surefoot': makeGameFile({ record: expertGames('won')[0] }) });
  await expect(app.front).toContainText('Won in');
  const times = await page.getByRole('slider').evaluate(async (timeline) => {
    const taken = [];
    for (let seek = 1; seek <= 100; seek++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      timeline.value = ((seek * 0.618) % 1) * timeline.max;
      timeline.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      const updated = performance.now() - began;
      // The board draws in the next frame, in a callback that was queued before this one.
      const frameBegan = await new Promise(requestAnimationFrame);
      taken.push(updated + Math.max(performance.now() - frameBegan, 0));
    }
    return taken;
  });
  report('Seeking in an Expert replay, page and drawing included', spread(times));
});
