import { makeGameFile } from '../src/formats/game-file.ts';
import { gameOf, layoutOf } from '../test/boards.ts';
import { expect, test } from './support/app.ts';

const RULE_CODE = /guess-rule.*\.js$/;

test.use({ serviceWorkers: 'block' });

/** Holds the rule's code back, and returns the way to let it through. */
async function holdBackRule(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(RULE_CODE, (route) => released.then(() => route.continue()));
  return release;
}

test('bad luck leads to a fair game, which forgives its guess after a reload', async ({
  app,
  page,
}) => {
  await app.visitBoard('.*', '*.');
  await app.click([0, 0]);
  await app.click([1, 0]);
  await expect(app.result).toContainText('Bad luck');

  let release = await holdBackRule(page);
  await app.button('Play a fair game').click();
  await expect(page.getByRole('region', { name: 'This game' })).toContainText('Fair game');
  await app.click([0, 0]);
  await app.flag([1, 1]);
  await app.shows('##', '##');
  release();
  await app.shows('2#', '#F');
  await app.button(/^Pause/).click();

  release = await holdBackRule(page);
  await page.reload();
  await app.resume.first().click();
  await app.click([1, 0]);
  release();
  await app.shows('22', 'FF');
  await expect(app.result).toContainText('You won');
  await expect(app.result).not.toContainText('Practice');

  await app.result.getByRole('button', { name: 'Review' }).click();
  await expect(app.front).toContainText('forced guesses are safe');
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(
    /Mistakes.*0Forced guesses.*1/,
  );
  await expect(page.getByRole('region', { name: 'Key moments' })).toContainText('Forgiven');
});

test('a strict game punishes a needless guess, says so, and takes it back', async ({
  app,
  page,
}) => {
  const layout = layoutOf('*...', '....', '...*');
  const { record } = gameOf(layout, ['mark 2,0', 'open 3,0'], { guesses: 'strict' });
  await app.visit();
  await app.drop({ 'game.surefoot': makeGameFile({ record }) });
  await app.resume.first().click();
  await app.shows('##F0', '##11', '####');
  await app.click([0, 2]);
  await expect(app.result).toContainText(
    /Avoidable.*In a strict game a needless guess always loses/,
  );
  await expect(app.button('Play a fair game')).toHaveCount(0);

  await page.keyboard.press('Control+z');
  await app.shows('##F0', '##11', '####');
  await app.click([0, 2]);
  await expect(app.result).toContainText('Avoidable');
});

test('a hint promises a forced guess, and Surefoot wins by it', async ({ app, page }) => {
  const { record } = gameOf(layoutOf('.*', '*.'), ['open 0,0'], { guesses: 'strict' });
  await app.visit();
  await app.drop({ 'game.surefoot': makeGameFile({ record }) });
  await app.resume.first().click();
  await app.button('Hint').click();
  await expect(page.locator('.hint')).toContainText('the rules will forgive a guess');
  await app.choose('Game', 'Watch');
  await page.getByRole('radio', { name: 'Fast' }).check();
  await expect(app.result).toContainText('You won');
});

test('the picker sets the rule for the next games, but not for the daily', async ({
  app,
  page,
}) => {
  const thisGame = page.getByRole('region', { name: 'This game' });
  await app.visit();
  await app.choose('Game', 'Difficulty');
  await app.front.getByRole('radio', { name: 'Strict' }).check();
  await expect(app.front).toContainText('Any other loses.');
  await app.button('Start').click();
  await app.face.click();
  await expect(thisGame).toContainText('Strict game');
  await expect(page.locator('button.level')).toContainText('strict');
  await app.goTo('Daily');
  await app.front.getByRole('button', { name: /^Play/ }).first().click();
  await expect(thisGame).toContainText('Daily board');
  await expect(page.locator('button.level')).not.toContainText('strict');
});
