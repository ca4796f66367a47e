import { LEVELS } from '../src/core/board-size.ts';
import { expect, PHONE, test } from './support/app.ts';
import { beginGame } from './support/database.ts';
import { visitWithHistory } from './support/history.ts';

const ROW = ['...*.', '.....', '*....'];

test('the assist flags what is obvious, and undo takes its flags back with the move', async ({
  app,
}) => {
  await app.visit();
  await app.set('Flag obvious mines');
  await app.visitBoard('..*..', '.....', '.....', '*...*');
  await app.click([0, 0]);
  const before = await app.picture();
  await app.click([2, 1]);
  await expect(app.cell([2, 1])).toHaveAccessibleName(/^1/);
  await app.click([4, 0]);
  await expect(app.cell([2, 0])).toHaveAccessibleName(/^flag/);
  await expect(app.status).toContainText('opened');
  await app.button('Undo').click();
  await expect(app.cell([4, 0])).toHaveAccessibleName(/^hidden/);
  await app.button('Undo').click();
  await app.shows(...before);
});

test('the assist makes a new game practice, but leaves a daily and a ranked game alone', async ({
  app,
  page,
}) => {
  const companion = page.getByRole('region', { name: 'This game' });
  await app.visit('#new=30x16x99');
  const { safe } = await beginGame(app);
  await app.set('Flag obvious mines');
  await app.resume.click();
  await app.click(safe[0]);
  await expect(companion).toContainText('Clear the field');
  await app.face.click();
  await app.cell([5, 5]).press('Space');
  await expect(companion).toContainText('Practice');

  await app.goTo('Daily');
  await app.button('Play: Small daily').click();
  await app.grid.getByRole('gridcell', { name: /start here/ }).press('Space');
  await expect(app.status).toContainText('opened');
  await expect(companion).toContainText('Daily board');
});

test('live counters follow the moves, and a tip leaves for good once it is used', async ({
  app,
  page,
}) => {
  const tips = page.getByRole('region', { name: 'Tips' });
  await app.visit();
  await app.set('Live counters');
  await app.visitBoard(...ROW);
  await expect(tips.getByRole('listitem')).toHaveCount(3);
  await app.click([0, 0]);
  await app.flag([0, 2]);
  await expect(page.getByRole('region', { name: 'Counters' })).toHaveText(/^Clicks2.*Flags1Show/);
  await expect(tips.getByRole('listitem')).toHaveText([/^Click a number/]);
  await page.reload();
  await expect(tips.getByRole('listitem')).toHaveText([/^Click a number/]);
});

test('moves make no sound until it is asked for', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => void window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await app.visitBoard(...ROW);
  await app.flag([0, 2]);
  await app.set('Sound');
  expect(await page.evaluate('tones')).toBe(0);
  await expect(async () => {
    await app.cell([0, 2]).press('f');
    expect(await page.evaluate('tones')).toBeGreaterThan(0);
  }).toPass();
});

test('light or dark overrides the system, and a fixed cell size holds on every level', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await app.visit();
  await app.set('Dark', 'Fixed cell size');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  for (const size of ['9x9x10', '30x16x99']) {
    await app.visit(`#new=${size}`);
    await expect.poll(async () => (await app.cell([0, 0]).boundingBox()).width).toBe(24);
  }
});

test('beside the board stand the best time and the streak of its category', async ({
  app,
  page,
}) => {
  const size = LEVELS.Easy;
  await visitWithHistory(app, {}, [
    { size, timeMs: 9000 },
    { size, won: false },
    { size, timeMs: 20_000 },
    { timeMs: 1000 },
  ]);
  await expect(page.getByRole('region', { name: 'This game' })).toContainText(
    'Best time9.00 sWin streak1',
  );
});

test('no control of the dock moves when the board is zoomed', async ({ app, page }) => {
  const places = () =>
    page
      .locator('.dock button')
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  await app.visit('#new=16x16x40');
  const before = await places();
  for (const name of ['Zoom in', 'Zoom in', 'Zoom out', 'Zoom out', 'Zoom out']) {
    await app.button(name).click();
    expect(await places()).toEqual(before);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  async function isWhollyInView(app) {
    const cells = app.grid.getByRole('gridcell');
    for (const cell of [cells.first(), cells.last()])
      await expect(cell).toBeInViewport({ ratio: 0.99 });
  }

  test('the first board fits, and so does one made to, which the first tap does not move', async ({
    app,
    page,
  }) => {
    await app.visit();
    await isWhollyInView(app);
    await page.locator('button.level').click();
    await app.front.getByLabel(/^Fit my screen/).check();
    await app.front.getByLabel('Many').check();
    await app.button('Start').click();
    await expect(app.grid).toHaveAttribute('aria-rowcount', '12');
    await isWhollyInView(app);
    const before = await app.grid.boundingBox();
    await app.cell([4, 4]).press('Space');
    await expect(page.getByRole('navigation', { name: 'Places' })).toBeHidden();
    await app.drawing();
    expect(await app.grid.boundingBox()).toEqual(before);
  });

  test('Expert keeps hint, odds and undo, and its result needs no scrolling', async ({ app }) => {
    await app.visit('#new=30x16x99');
    await app.cell([0, 0]).press('Space');
    for (const name of ['Hint', 'Odds', 'Undo', 'Flag mode'])
      await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    await app.visitBoard(...Array(15).fill('.'.repeat(30)), '*.'.repeat(15));
    await app.cell([0, 0]).press('Space');
    await app.cell([0, 15]).press('Space');
    await expect(app.result.getByText('Avoidable')).toBeInViewport({ ratio: 1 });
    for (const name of ['Play again', 'Review', 'Undo'])
      await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  });
});
