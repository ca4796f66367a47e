import { expect, test } from './support/app.ts';

test('Surefoot plays a no-guess board to a win, as practice', async ({ app, page }) => {
  await app.visit('#new=9x9x10&deal=no-guess');
  await app.choose('Think', 'Watch Surefoot play');
  await app.button('Let it play').click();
  await page.getByLabel('Fast').check();
  await expect(app.result).toContainText(/Cleared.*practice/, { timeout: 30_000 });
  await expect(page.getByRole('region', { name: 'Surefoot plays' })).toContainText(
    'It needed none',
  );
});

test('it explains a guess before making it, and can be stopped', async ({ app, page }) => {
  await app.visitBoard('..*', '...');
  await app.click([0, 0]);
  await app.choose('Think', 'Watch Surefoot play');
  await expect(page.getByRole('list', { name: 'Guesses' })).toContainText('with a risk of 50%');
  await app.button('Stop').click();
  await expect(app.grid.getByLabel(/highlighted/)).toHaveCount(0);
  await app.shows('01#', '01#');
  await app.choose('Think', 'Watch Surefoot play');
  await app.isAccessible();
  await expect(app.result).toBeVisible({ timeout: 20_000 });
});

test('after a loss come the rematch, and the chance that the guess threw away', async ({ app }) => {
  await app.visitBoard('*...');
  await app.click([1, 0]);
  await app.click([0, 0]);
  await expect(app.result).toContainText('Surefoot would have won without a guess');
  await app.button('Show the proof').click();
  await expect(app.front).toContainText('cut your chance to win from 100% to 50%');
});

test('the analysis board gives the best guess and the chance to win', async ({ app }) => {
  await app.visit('#position=3x2x1:01H01H');
  await expect(app.front).toContainText('With best play, the chance to win from here is 50%');
});
