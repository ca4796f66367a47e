import { pointOf } from '../src/core/grid.ts';
import { parseMine } from '../src/formats/mine.ts';
import { findOdds } from '../src/solver/odds.ts';
import { expect, test } from './support/app.ts';
import { openAll } from './support/database.ts';

/** Opens only cells that the numbers on the page prove safe, until none is covered. */
async function solveByProof(app, size) {
  await expect(app.status).toContainText(/opened|You won/);
  for (let rows = await app.picture(); rows.join('').includes('#'); rows = await app.picture()) {
    const position = parseMine([size, ...rows].join('\n').replaceAll('#', 'H'));
    const { risks } = findOdds(position);
    const safe = [...risks.keys()].filter((cell) => risks[cell] === 0);
    expect(safe).not.toEqual([]);
    await openAll(
      app,
      safe.map((cell) => pointOf(position, cell)),
    );
  }
}

test('a no-guess board of the grade asked for is won by proof alone, and tagged', async ({
  app,
}) => {
  await app.visit();
  await app.choose('Game', 'Difficulty');
  await app.front.getByRole('radio', { name: /^No guess/ }).check();
  await app.front.getByLabel('Hardest reasoning').selectOption('pairs');
  await app.isAccessible();
  await app.button('Start').click();
  await app.click([9, 0]);
  await solveByProof(app, '10x10x12');
  await app.result.getByRole('link', { name: 'All high scores' }).click();
  expect((await app.table(/Easy · no guess/))[0].at(-1)).toContain('Two numbers');
  await app.front.getByLabel('Hardest reasoning').selectOption('basic');
  await expect(app.front.getByRole('table')).toHaveCount(0);
});

test('a board that is mostly mines is dealt, and won by proof alone', async ({ app }) => {
  await app.visit('#new=16x16x200&deal=no-guess');
  await app.click([8, 8]);
  await expect(app.cell([8, 8])).toHaveAccessibleName(/^empty/, { timeout: 40_000 });
  await solveByProof(app, '16x16x200');
  await expect(app.status).toContainText('You won');
});

test.describe('a flag planted while the board is being found', () => {
  /** Opens one corner and flags the other within one task, so that the worker cannot answer between. */
  function openAndFlag(app) {
    return app.grid.evaluate((grid) => {
      for (const key of ['Enter', 'End', 'PageDown', 'f']) {
        grid
          .querySelector('[tabindex="0"]')
          .dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      }
    });
  }

  test('is kept if the search is quick', async ({ app, page }) => {
    await page.clock.install({ time: 0 });
    await app.visit('#new=30x16x99&deal=no-guess');
    // With the page's timers stopped, the search is quick on any machine.
    await page.clock.pauseAt(3_600_000);
    await openAndFlag(app);
    await expect(app.cell([0, 0])).toHaveAccessibleName(/^empty/);
    await page.clock.resume();
    await expect(app.counter).toHaveText('98');
  });

  test('is dropped once the search has shown its progress', async ({ app, page }) => {
    let startWorker;
    const mayStart = new Promise((resolve) => (startWorker = resolve));
    await page.route('**/worker-*.js', (route) => mayStart.then(() => route.continue()));
    await app.visit('#new=30x16x99&deal=no-guess');
    await openAndFlag(app);
    await expect(page.getByRole('progressbar')).toBeVisible();
    startWorker();
    await expect(app.cell([0, 0])).toHaveAccessibleName(/^empty/);
    await expect(app.counter).toHaveText('99');
  });
});

test('a slow search shows progress, keeps the clock still and can be cancelled', async ({
  app,
  page,
}) => {
  await app.visit('#new=400x2x201&deal=no-guess');
  await app.click([0, 0]);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(app.timer).toHaveText('0.0');
  await app.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(app.cell([0, 0])).toHaveAccessibleName(/^hidden/);
});

test('when there is no such board the player chooses, and the game is not called no-guess', async ({
  app,
}) => {
  // Two rows cannot tell which of them holds a lone mine.
  await app.visit('#new=12x2x1&deal=no-guess');
  await app.click([0, 0]);
  await expect(app.alert).toContainText('No no-guess board was found', { timeout: 40_000 });
  await app.isAccessible();
  await app.button('Play an ordinary board').click();
  await expect(app.cell([0, 0])).toHaveAccessibleName(/^empty/);
  await expect(app.page.getByRole('banner')).not.toContainText('no guess');
});
