import { expect, test } from './support/app.ts';
import { beginGame, countIn, openAll } from './support/database.ts';
import { historyRows } from './support/history.ts';

test.beforeEach(({ app }) => app.visit());

test('a reload brings the game back paused, with its cells, time and standing', async ({
  app,
  page,
}) => {
  const { mines, safe } = await beginGame(app);
  await app.flag(mines[0]);
  await expect(app.timer).toHaveText(/^[1-9]/);
  const picture = await app.picture();
  const time = Number(await app.timer.textContent());
  await page.reload();
  await expect(app.resume).toBeFocused();
  expect(Number(await app.timer.textContent())).toBeGreaterThanOrEqual(time);
  await app.resume.click();
  await app.shows(...picture);
  await openAll(app, safe);
  await expect(app.result).toContainText('paused');
  await expect(app.result).toContainText('Best time');
  expect([await countIn(page, 'saves'), await countIn(page, 'journal')]).toEqual([0, 0]);
});

test('a game whose clock has not started comes back ready to play', async ({ app, page }) => {
  await app.visitBoard('.*.', '...');
  await app.flag([1, 0]);
  await page.reload();
  await app.shows('#F#', '###');
});

test('a new game abandons the running one, and a link shelves it', async ({ app }) => {
  await beginGame(app);
  await app.face.click();
  await beginGame(app);
  const picture = await app.picture();
  await app.visitBoard('.*.');
  await expect(app.alert).toContainText('Saved games');
  expect((await historyRows(app)).map((row) => row[2])).toEqual(['abandoned']);
  await app.choose('Game', 'Saved games');
  await app.button(/^Continue/).click();
  await app.resume.click();
  await app.shows(...picture);
});

test('a saved game can be renamed and continued, stays ranked, and leaves the shelf as it ends', async ({
  app,
  page,
}) => {
  const { safe } = await beginGame(app);
  await app.choose('Game', 'Save game');
  await app.front.getByRole('textbox', { name: 'Name' }).fill('<b>Lunch');
  await page.keyboard.press('Enter');
  await app.face.click();
  await app.choose('Game', 'Saved games');
  await expect(app.front.getByRole('listitem')).toContainText(/<b>Lunch8×8, 20 mines · \d+% open/);
  await app.isAccessible();
  await app.button(/^Rename/).click();
  await app.front.getByRole('textbox', { name: 'Name' }).fill('Tea');
  await page.keyboard.press('Enter');
  await app.button('Continue Tea').click();
  await app.resume.click();
  await openAll(app, safe);
  await expect(app.result).toContainText('Best time');
  await app.choose('Game', 'Saved games');
  await expect(app.front).toContainText('No saved games');
});

test('deleting a saved game files it as abandoned', async ({ app }) => {
  await beginGame(app);
  await app.choose('Game', 'Save game');
  await app.button('Save').click();
  await app.choose('Game', 'Saved games');
  await app.button(/^Delete/).click();
  await app.button('Delete').click();
  await expect(app.front).toContainText('No saved games');
  await app.close();
  expect((await historyRows(app)).map((row) => row[2])).toEqual(['abandoned']);
});

test('asking for a game without guessing shelves the running one', async ({ app }) => {
  await beginGame(app);
  await app.button('Play without guessing').click();
  await app.choose('Game', 'Saved games');
  await expect(app.front.getByRole('listitem')).toContainText('8×8, 20 mines');
});

test('Retry and Copy link ask first, and declining keeps the game ranked', async ({ app }) => {
  const { safe } = await beginGame(app);
  for (const [item, cost] of [
    ['Retry', 'will count as abandoned'],
    ['Copy link', 'will become practice'],
  ]) {
    await app.choose('Game', item);
    await expect(app.front).toContainText(cost);
    await app.page.keyboard.press('Escape');
  }
  await openAll(app, safe);
  await expect(app.result).toContainText('Best time');
});

test('retrying a saved game makes the saved one practice', async ({ app }) => {
  await beginGame(app);
  await app.choose('Game', 'Save game');
  await app.button('Save').click();
  await app.choose('Game', 'Retry');
  await app.button('Retry as practice').click();
  await app.choose('Game', 'Saved games');
  await expect(app.front.getByRole('listitem')).toContainText('Practice');
});

test('a file of an unfinished game warns first, and both copies are practice', async ({
  app,
  page,
}) => {
  const { safe } = await beginGame(app);
  const picture = await app.picture();
  await app.choose('Game', 'Save to file');
  await expect(app.front).toContainText('will become practice');
  const file = await app.download(() => app.button('Save as practice').click());
  await app.resume.click();
  await openAll(app, safe);
  await expect(app.result).toContainText('practice');

  const choosing = page.waitForEvent('filechooser');
  await app.choose('Game', 'Open file');
  // Even with the aid edited out.
  const edited = file.replace(/,\[\d+,"aid","file"\]/, '');
  await (
    await choosing
  ).setFiles({ name: 'a.surefoot', mimeType: '', buffer: Buffer.from(edited) });
  await app.resume.click();
  await app.shows(...picture);
  await expect(page.getByRole('heading', { name: 'Practice' })).toBeVisible();
});

test('a finished game is written as finished, and a bad file changes nothing', async ({ app }) => {
  await app.click((await beginGame(app)).mines[0]);
  const file = await app.download(() => app.choose('Game', 'Save to file'));
  expect(JSON.parse(file)).toMatchObject({ format: 'surefoot-game', outcome: 'lost' });

  await beginGame(app);
  const picture = await app.picture();
  for (const [text, cause] of [
    [file.slice(0, 150), 'cut short'],
    ['{"name": "left-pad"}', 'not a Surefoot game'],
    [file.replace('"lost"', '"won"'), 'by its moves it is "lost"'],
  ]) {
    await app.drop({ 'bad.surefoot': text });
    await expect(app.alert).toContainText(new RegExp(`bad.surefoot.*${cause}`));
    await app.shows(...picture);
  }
});
