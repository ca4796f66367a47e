import { expect, test } from './support/app.ts';
import { visitWithHistory } from './support/history.ts';

const title = (app) => app.page.getByRole('main').getByRole('heading', { level: 2 }).first();

async function startGame(app) {
  await app.visitBoard('..*.', '..*.');
  await app.click([0, 0]);
}

test('each place has its address, and Back, Forward and reload keep to it', async ({
  app,
  page,
}) => {
  await app.visit();
  const places = { Daily: 'daily', Learn: 'learn', Analyse: 'analysis', Progress: 'progress' };
  const isAt = async (place) => {
    await expect(page).toHaveURL(new RegExp(`#/${places[place]}$`));
    await expect(page.getByRole('link', { name: place, exact: true })).toHaveAttribute(
      'aria-current',
      'page',
    );
    await expect(title(app)).toBeFocused();
    await expect(page).toHaveTitle(/. · Surefoot$/);
  };
  for (const place of Object.keys(places)) {
    await app.goTo(place);
    await isAt(place);
  }
  await page.goBack();
  await isAt('Analyse');
  await page.reload();
  await isAt('Analyse');
  await page.goForward();
  await isAt('Progress');
  await page.evaluate(() => history.go(-4));
  await expect(app.grid).toBeVisible();
});

test('leaving Play pauses the game, which waits there over a reload', async ({ app, page }) => {
  await startGame(app);
  await app.goTo('Progress');
  await page.keyboard.press('n');
  await page.reload();
  await app.goTo('Play');
  await app.resume.click();
  await app.shows('02##', '02##');
});

test('a dialog stops the clock and hides the board until it closes', async ({ app, page }) => {
  await page.clock.install();
  await startGame(app);
  await app.choose('Help', 'About');
  await app.shows('----', '----');
  await page.clock.fastForward(60_000);
  await app.close();
  await app.shows('02##', '02##');
  await expect(app.timer).toHaveText(/^\d\.\d$/);
});

test('Back closes a dialog with the screen that it was on', async ({ app, page }) => {
  await app.visit();
  await app.goTo('Learn');
  await app.choose('Help', 'About');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a stored game’s review has an address, and a missing one says so', async ({ app, page }) => {
  await visitWithHistory(app, {}, [{ timeMs: 12_345 }]);
  await app.visit('#/review/game-0');
  await page.reload();
  await expect(app.front).toContainText('12.345');
  await app.visit('#/review/another');
  await expect(app.front).toContainText('not in this browser');
});

test('the analysis board keeps its position over a reload, and its link leaves no step behind', async ({
  app,
  page,
}) => {
  const board = app.boardNamed('Analysis board');
  await app.visit();
  await app.visit('#position=3x2x1:01H01H');
  await board.shows('01#', '01#');
  await expect(page).toHaveURL(/#\/analysis$/);
  await page.reload();
  await board.shows('01#', '01#');
  await page.goBack();
  await expect(app.grid).toBeVisible();
});

test('an address that leads nowhere says so, and opens Play', async ({ app, page }) => {
  await page.goto('./#/nowhere');
  await expect(app.alert).toContainText('no such page');
  await expect(app.grid).toBeVisible();
});
