import { expect, test } from './support/app.ts';
import { EXPERT_LINK, winningMoves } from './support/expert.ts';

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('Expert can be won by keyboard alone', async ({ app, page }) => {
  test.slow();
  await app.visit(EXPERT_LINK);
  await expect(app.grid).toHaveAccessibleDescription(/^Arrows move. Space opens, F flags/);
  const moves = winningMoves();
  let [x, y] = moves[0].point;
  for (const move of moves) {
    const [toX, toY] = move.point;
    const keys = [
      ...Array(Math.abs(toX - x)).fill(toX < x ? 'ArrowLeft' : 'ArrowRight'),
      ...Array(Math.abs(toY - y)).fill(toY < y ? 'ArrowUp' : 'ArrowDown'),
      { open: 'Space', mark: 'f', chord: 'Enter' }[move.kind],
    ];
    await press(page, keys.join(' '));
    [x, y] = move.point;
  }
  await expect(app.status).toContainText('You won');
});

test('the board is one Tab stop', async ({ app, page }) => {
  await app.visit();
  await app.face.focus();
  await press(page, 'Tab');
  await expect(app.cell([0, 0])).toBeFocused();
  await press(page, 'End PageDown');
  await expect(app.cell([9, 9])).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(app.face).toBeFocused();
});

test('each move is announced, and the neighbourhood on request', async ({ app, page }) => {
  await app.visitBoard('..*.', '....');
  await press(page, 'Space');
  await expect(app.status).toHaveText('4 opened, empty here');
  await press(page, 'j d');
  await expect(app.status).toContainText('1 at row 1, column 2. hidden: right, below right.');
  await press(page, 'ArrowRight');
  // The second is an auto-repeat.
  for (let count = 0; count < 2; count++) await page.keyboard.down('f');
  await expect(app.status).toHaveText('Flagged, 0 mines left');
});

test('keys can be changed, and can act at the pointer', async ({ app, page }) => {
  await app.visitBoard('..*.', '....');
  await app.choose('Help', 'Keys');
  await app.button('F: Flag').click();
  await press(page, 'x Escape');
  await app.set('Keys act at the pointer');
  await app.hover([3, 1]);
  await press(page, 'f x');
  await app.shows('####', '###F');
});

test('a refused key gives its reason, and a key that was taken says where its action went', async ({
  app,
  page,
}) => {
  await app.visit();
  await app.choose('Help', 'Keys');
  await app.button('F: Flag').click();
  await press(page, '+');
  await expect(app.front).toContainText('+ zooms the board.');
  await press(page, 'n');
  await expect(app.front).toContainText('New game had N, so it is now on F.');
  await app.isAccessible();
  await app.front.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(app.button('N: New game')).toBeVisible();
  await expect(app.front).not.toContainText('had N');
});

test('zoom keeps the cursor in view', async ({ app, page }) => {
  await app.visit('#new=30x16x99');
  await press(page, 'Control+End + + + +');
  await expect(app.cell([0, 0])).not.toBeInViewport();
  await expect(app.cell([29, 15])).toBeInViewport({ ratio: 0.99 });
});

test('menus work by keyboard, and a dialog gives the focus to the board', async ({ app, page }) => {
  await app.visit();
  await app.button('Game').focus();
  await press(page, 'ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'New game' })).toBeFocused();
  await press(page, 'End');
  await expect(page.getByRole('menuitem', { name: 'Exit' })).toBeFocused();
  await press(page, 'ArrowRight');
  await expect(page.getByRole('menuitem', { name: 'How to play' })).toBeFocused();
  await press(page, 'a Enter');
  await expect(app.front).toContainText('the Surefoot contributors');
  await press(page, 'Escape');
  await expect(app.cell([0, 0])).toBeFocused();
});

test('a large board exposes a window that follows the cursor', async ({ app, page }) => {
  await app.visit('#new=1000x1000x150000');
  await expect(app.grid).toHaveAttribute('aria-rowcount', '1000');
  await press(page, 'Control+End f');
  await expect(app.cell([999, 999])).toBeFocused();
  await expect(app.cell([999, 999])).toBeInViewport();
  await expect(app.cell([999, 999])).toHaveAccessibleName(/^flag/);
  expect(await page.getByRole('gridcell').count()).toBeLessThan(2000);
});
