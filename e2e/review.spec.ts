import { expect, PHONE, test } from './support/app.ts';
import { countIn } from './support/database.ts';

const verdictOf = (page) => page.getByRole('region', { name: 'Verdict' });
const momentOf = (page) => page.getByRole('region', { name: 'This move' });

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
  await viewer.shows('00000', '11211', '#####', '#####', '!####');
  await expect(verdictOf(page)).toContainText(
    /Avoidable.*Mistakes.*1Forced guesses.*0Survival.*80%/,
  );
  await expect(momentOf(page)).toContainText(/Needless guess\s*20% risk/);
  const caption = page.getByRole('group', { name: 'Proof' }).locator('[aria-current="step"]');
  await app.front.getByRole('img', { name: /^Step 1 of [2-9]/ }).waitFor();
  await app.button('Next').press('End');
  await expect(caption).toContainText(/satisfy the numbers.* safe/);
  await viewer.shows('00000', '11211', '#####', '#####', '#####');
  await expect(viewer.grid.getByLabel(/proved safe/).first()).toBeAttached();
  await app.button('Back').press('Home');
  await app.button('Show the odds').click();
  await expect(viewer.cell([1, 4])).toHaveAccessibleName(/20% chance of a mine/);
  await expect(viewer.cell([0, 4])).toHaveAccessibleName(/played next/);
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

for (const [name, use] of Object.entries({
  phone: PHONE,
  laptop: { viewport: { width: 1366, height: 680 } },
})) {
  test.describe(`on a ${name}`, () => {
    test.use(use);

    test('a review stands at the losing move, with its wrong flags, and all that matters in view', async ({
      app,
      page,
    }) => {
      await openRow(app);
      await app.flag([2, 2]);
      await app.flag([0, 2]);
      await app.click([0, 1]);
      await app.button('Show the proof').click();
      const viewer = app.boardNamed('Replay board');
      await viewer.shows('000000', '112110', 'X!X#10');
      const timeline = page.getByRole('slider', { name: 'Timeline' });
      for (const part of [verdictOf(page), app.button('Try again from here'), timeline])
        await expect(part).toBeInViewport({ ratio: 1 });
      await app.front.getByRole('img', { name: /^Step 1 of [2-9]/ }).waitFor();
      await app.button('Next').click();
      await viewer.shows('000000', '112110', 'X#X#10');

      await app.front.getByRole('radio', { name: 'Metrics' }).check();
      await expect(app.front.locator('dl').last()).toBeInViewport({ ratio: 1 });
      await expect(app.front).toContainText(/Chords[^\d]*1/);
      await app.button('ZiNi').click();
      await expect(page.getByRole('tooltip')).toContainText('An estimate of the fewest clicks');
      await app.isAccessible();
    });
  });
}

test('a review that fails says so, and can be tried again', async ({ app, page }) => {
  await page.route(/worker/, (route) => route.abort());
  await app.visitBoard('..*', '...');
  await app.click([0, 0]);
  await app.click([2, 1]);
  await app.button('Replay').click();
  await expect(app.front).toContainText('could not be worked out');
  await page.unroute(/worker/);
  await app.button('Try again').click();
  await expect(verdictOf(page)).toContainText(/Well played.*Forced guesses.*1Survival.*50%/);
});

test('statistics add the reviews up, and deal the mistakes again', async ({ app, page }) => {
  await app.visit();
  await app.choose('Think', 'Practise my mistakes');
  await expect(app.front).toContainText('that position lands here');
  await app.close();
  await loseNeedlessly(app);
  await app.choose('Game', 'Statistics');
  const view = page.getByRole('region', { name: 'You or the odds' });
  await expect(view).toContainText(/bad luck0.*mistake1.*hit1.*expected.*0.2/);
  await app.isAccessible();
  expect(await countIn(page, 'digests')).toBe(1);

  await view.getByRole('link', { name: 'Practise my mistakes' }).click();
  const puzzle = app.boardNamed('Practice board');
  await app.front.getByRole('button', { name: 'Hint' }).click();
  await expect(app.front).toContainText('There is a safe cell near');
  // This cell has no mine, but nothing proves that.
  await puzzle.click([2, 4]);
  await expect(app.front).toContainText('(row 5, column 3) could be a mine');
  await app.isAccessible();
  await puzzle.click([2, 2]);
  await expect(app.front).toContainText(/Right: that cell.* is safe/);
  await app.button('Next puzzle').click();
  await expect(app.front).toContainText('You have been through all your mistakes');
});

test.describe('the analysis board', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('says how to fill it, and recovers from a worker that fails', async ({ app, page }) => {
    await page.route(/worker/, (route) => route.abort());
    await app.visit('#/analysis');
    await expect(app.front).toContainText('Pick a tile');
    await app.boardNamed('Analysis board').click([0, 0]);
    await expect(app.front).toContainText(/No answer.*could not be worked out/);
    await page.unroute(/worker/);
    await app.button('Try again').click();
    await expect(app.front).toContainText('Time to guess');
  });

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
    await expect(finding).toContainText('This cell');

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
