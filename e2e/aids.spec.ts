import { formatMineLayout } from '../src/formats/boards/mine-layout.ts';
import { scattered } from '../test/positions.ts';
import { expect, test } from './support/app.ts';
import { beginGame, countIn } from './support/database.ts';
import { historyRows } from './support/history.ts';

const hintOf = (app) => app.page.getByRole('region', { name: 'Hint' });
const captionOf = (app) => hintOf(app).locator('[aria-current="step"]');

/** Under the numbers 1 2 1 lie a mine, a safe cell and a mine. */
async function openPattern(app) {
  await app.visitBoard('.....', '.....', '.*.*.');
  await app.click([0, 0]);
  await app.shows('00000', '11211', '#####');
}

test('a hint goes from where to look to the cell, and marks what each step means', async ({
  app,
  page,
}) => {
  await openPattern(app);
  await page.keyboard.press('h');
  await expect(captionOf(app)).toContainText('There is a safe cell near');
  await expect(app.grid.getByLabel(/proved/)).toHaveCount(0);
  await app.button('Next').click();
  await expect(captionOf(app)).toContainText('1-2-1 pattern');
  await expect(app.grid.getByLabel(/in the proof/)).toHaveCount(3);
  await app.isAccessible();
  while (await app.button('Next').isEnabled()) await app.button('Next').click();
  await expect(app.cell([2, 2])).toHaveAccessibleName(/^hidden, proved safe/);
  await expect(app.grid.getByLabel(/proved a mine/)).toHaveCount(2);
  await expect(app.status).toContainText(/these cells \(row 3, column \d;.*\) are safe/);

  await page.keyboard.press('p');
  await expect(hintOf(app)).toHaveCount(0);
  await expect(app.grid.getByLabel(/proved/)).toHaveCount(0);
  await app.resume.click();
  await app.click([2, 2]);
  await expect(hintOf(app)).toHaveCount(0);
});

test('a hint points out a flag on a safe cell', async ({ app }) => {
  await openPattern(app);
  await app.flag([2, 2]);
  await app.button('Hint').click();
  await expect(captionOf(app)).toContainText('One of your flags is wrong');
  await app.button('Next').press('End');
  await expect(captionOf(app)).toContainText('Take the flag off');
  await app.flag([2, 2]);
  await expect(captionOf(app)).toContainText('Now open');
});

test('with nothing safe, the hint and the odds say how likely a mine is', async ({ app }) => {
  await app.visitBoard('..*', '...');
  await app.click([0, 0]);
  await app.button('Hint').click();
  await expect(captionOf(app)).toContainText('you have to guess');
  await app.button('Next').click();
  await expect(captionOf(app)).toContainText('50%');
  await app.button('Odds').click();
  await expect(app.cell([2, 1])).toHaveAccessibleName(/^hidden, 50% chance of a mine/);
  await app.isAccessible();
  await app.face.click();
  await expect(app.button('Odds')).toHaveAttribute('aria-pressed', 'false');
});

test('a proof steps by key, names its groups, and gives rows and columns as the board is turned', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await app.visitBoard(`**${'.'.repeat(28)}`, `${'.'.repeat(29)}*`);
  for (const x of [28, 29]) await app.cell([x, 0]).press('Enter');
  await app.button('Hint').click();
  await app.button('Next').press('ArrowRight');
  await expect(captionOf(app)).toContainText('This 1 (row 1, column 30) needs 1 mine in A');
  await expect(app.cell([29, 1])).toHaveAccessibleName(/^hidden, in group A/);
  await expect(app.cell([29, 1])).toBeInViewport();
  await app.button('Turn the board upright').click();
  await expect(captionOf(app)).toContainText('This 1 (row 30, column 1)');
  await app.button('Back').press('ArrowLeft');
  await expect(hintOf(app).getByRole('img')).toHaveAccessibleName('Step 1 of 4');
});

test('the odds give the cells away from the numbers once, and point out the best guess', async ({
  app,
  page,
}) => {
  await app.visitBoard('*......', '......*');
  await app.click([0, 1]);
  await app.button('Odds').click();
  await expect(page.getByText('Elsewhere 10%')).toBeVisible();
  await expect(app.grid.getByLabel(/best guess/)).toHaveCount(1);
});

test('odds that are only estimates are marked as such', async ({ app, page }) => {
  const { position, layout } = scattered({ width: 60, height: 60, mines: 1260 }, 1400, 'tangled');
  await app.visit();
  await app.drop({ 'tangled.mine': formatMineLayout(layout, position) });
  await expect(app.grid).toHaveAttribute('aria-rowcount', '60');
  await app.button('Odds').click();
  await expect(page.getByText('~ marks an estimate')).toBeVisible({ timeout: 30_000 });
  await expect(app.grid.getByLabel(/about .* chance of a mine/).first()).toBeAttached();
});

test('each aid asks first, and only a yes makes the game practice', async ({ app, page }) => {
  await app.visit();
  const { mines } = await beginGame(app);
  await app.flag(mines[0]);
  for (const aid of ['Hint', 'Odds', 'Undo']) {
    await app.button(aid).click();
    await expect(app.front).toContainText('makes the game practice');
    await app.button('Cancel').click();
  }
  await expect(page.getByRole('heading', { name: 'Practice' })).toHaveCount(0);
  await app.button('Undo').click();
  await app.button('Undo the move').click();
  await expect(app.counter).toHaveText('20');
  await expect(page.getByRole('heading', { name: 'Practice' })).toBeVisible();
});

test('a losing move can be undone, and the loss still counts', async ({ app, page }) => {
  await app.visit();
  const { mines } = await beginGame(app);
  const before = await app.picture();
  await app.click(mines[0]);
  await page.keyboard.press('Control+z');
  await app.button('Undo the move').click();
  await app.shows(...before);
  await expect(app.resume).toHaveCount(0);
  await expect.poll(() => countIn(page, 'records')).toBe(1);
  const [loss] = await historyRows(app);
  expect(loss).toContain('lost');
  expect(loss.join()).not.toContain('Practice');
});

test('a worker that cannot start is reported, and the next hint works', async ({ app, page }) => {
  await page.route(/worker/, (route) => route.abort());
  await openPattern(app);
  await expect(app.alert).toContainText('The solver stopped');
  await page.unroute(/worker/);
  await app.button('Hint').click();
  await expect(captionOf(app)).toContainText('There is a safe cell near');
});
