import { expect, test } from './support/app.ts';
import { countIn } from './support/database.ts';

/** Under the numbers 1 1 2 1 1 1, only the second and fourth cells are mines. */
async function openRow(app) {
  await app.visitBoard('......', '......', '.*.*..');
  await app.click([0, 0]);
}

/** Guesses in the bottom row while the top shows a safe cell, and loses. */
async function loseNeedlessly(app) {
  await app.visitBoard('.....', '.....', '.*.*.', '.....', '*...*');
  await app.click([0, 0]);
  await app.click([0, 4]);
  await expect(app.result).toContainText(
    /You did not have to guess: another cell \(row 3, column \d\) was safe/,
  );
}

test('a needless guess is told at once, with its proof, and can be tried again', async ({
  app,
  page,
}) => {
  await loseNeedlessly(app);
  await expect(app.status).toContainText('You lost');
  await app.isAccessible();
  await app.button('Show the proof').click();
  const viewer = app.boardNamed('Replay board');
  await viewer.shows('00000', '11211', '#####', '#####', '#####');
  await expect(app.front).toContainText('Needless guess, 20% risk');
  const caption = page.getByRole('group', { name: 'Proof' }).locator('[aria-current="step"]');
  await app.front.getByRole('img', { name: /^Step 1 of [2-9]/ }).waitFor();
  await app.button('Next').press('End');
  await expect(caption).toContainText(/satisfy the numbers.* safe/);
  await expect(viewer.grid.getByLabel(/proved safe/).first()).toBeAttached();
  await app.button('Back').press('Home');
  await app.front.getByLabel('Show the odds').check();
  await expect(viewer.cell([0, 4])).toHaveAccessibleName(/20% chance of a mine, played next/);
  await app.isAccessible();

  await app.button('To the start').click();
  await app.button('Next mistake').click();
  await app.button('Try again from here').click();
  await app.shows('00000', '11211', '#####', '#####', '#####');
  await app.click([2, 2]);
  await expect(app.cell([2, 2])).toHaveAccessibleName(/^2/);
});

test('a lost 50/50 is bad luck, and one click starts a no-guess board', async ({ app, page }) => {
  await app.visitBoard('.....*', '......');
  await app.click([0, 0]);
  await app.click([5, 0]);
  await expect(app.result).toContainText('Bad luck');
  await app.button('Play a no-guess board').click();
  await expect(page.getByRole('banner')).toContainText('no guess');
});

test('a loss under a chord names the flag, and a win says what luck it needed', async ({ app }) => {
  await openRow(app);
  await app.flag([0, 2]);
  await app.click([0, 1]);
  await expect(app.result).toContainText('your flag (row 3, column 1) was on a provably safe cell');
  await app.visitBoard('..*', '...');
  await app.click([0, 0]);
  await app.click([2, 1]);
  await expect(app.result).toContainText('You won with 1 guess. The chance of surviving was 50%');
});

test('statistics add the reviews up, and deal the mistakes again', async ({ app, page }) => {
  await app.visit();
  await app.choose('Think', 'Practise my mistakes');
  await expect(app.front).toContainText('Nothing to practise yet');
  await app.close();
  await loseNeedlessly(app);
  await app.choose('Game', 'Statistics');
  const view = page.getByRole('region', { name: 'You or the odds' });
  await expect(view).toContainText(/bad luck0.*mistake1.*hit1.*expected0.2/);
  await app.isAccessible();
  expect(await countIn(page, 'digests')).toBe(1);

  await view.getByRole('link', { name: 'Practise my mistakes' }).click();
  const puzzle = app.boardNamed('Practice board');
  await app.front.getByRole('button', { name: 'Hint' }).click();
  await expect(app.front).toContainText('There is a safe cell near');
  // This cell has no mine, but nothing proves that.
  await puzzle.click([2, 4]);
  await expect(app.front).toContainText('(row 5, column 3) has a 20% chance');
  await app.isAccessible();
  await puzzle.click([2, 2]);
  await expect(app.front).toContainText('Right: that was provably safe');
});

test.describe('the analysis board', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('follows typing and clicks, shows a conflict, undoes it, and shares', async ({
    app,
    page,
  }) => {
    await app.visit();
    await app.drop({ 'a.mine': '3x2x1\nHHH\nHHH' });
    const board = app.boardNamed('Analysis board');
    const finding = page.getByRole('region', { name: 'Finding' });
    await board.cell([0, 0]).focus();
    await page.keyboard.type('1');
    await expect(board.cell([1, 1])).toHaveAccessibleName(/33% chance/);
    await expect(finding).toContainText('Best move: a safe cell');

    await app.button('4').click();
    await board.click([2, 0]);
    await expect(finding).toContainText('can satisfy this number (row 1, column 3)');
    await expect(board.cell([2, 0])).toHaveAccessibleName(/at fault/);
    await app.isAccessible();
    await page.keyboard.press('Control+z');
    await board.shows('1##', '###');

    expect(await app.download(() => app.button('Save to file').click())).toBe('3x2x1\n1HH\nHHH\n');
    await app.button('Copy link').click();
    await expect(app.alert).toContainText('Link copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.evaluate(() => navigator.clipboard.writeText('2x1x1\r\n1H\r\n'));
    await page.keyboard.press('ControlOrMeta+v');
    await board.shows('1#');
    await page.goto('about:blank');
    await page.goto(link);
    await board.shows('1##', '###');
  });
});
