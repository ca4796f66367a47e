import { readFileSync } from 'node:fs';
import { backupOf } from '../test/history.ts';
import { App, expect, test } from './support/app.ts';
import { ROOT } from './support/command.ts';
import { beginGame, countIn, openAll, writeDatabase } from './support/database.ts';
import { exportBackup, historyRows, importBackup, visitWithHistory } from './support/history.ts';

const sample = (name) => readFileSync(`${ROOT}test/samples/${name}`, 'utf8');

test('a backup carries everything to a clean browser, once', async ({ app, browser, baseURL }) => {
  await visitWithHistory(app, { a: 'Ann' }, [{}, { won: false }, { playerId: 'a' }]);
  await app.set('Classic');
  const { safe } = await beginGame(app);
  const [history, backup] = [await historyRows(app), await exportBackup(app)];

  const other = new App(await browser.newPage({ baseURL, serviceWorkers: 'block' }));
  await other.visit();
  await importBackup(other, backup, 'Added 3 games, 1 saved game, and 1 player');
  await importBackup(other, `\uFEFF${backup.replaceAll('\n', '\r\n')}`, 'Nothing to add');
  expect(await historyRows(other)).toEqual(history);
  await expect(other.page.locator('html')).toHaveAttribute('data-look', 'classic');

  await app.resume.click();
  await openAll(app, safe);
  await expect(app.result).toContainText('practice');
  await importBackup(app, backup, 'Nothing to add');
  await importBackup(other, await exportBackup(app), 'Added 1 game.');
  expect(await countIn(other.page, 'saves')).toBe(0);
  await other.page.close();
});

test('a backup that leaves unfinished games out keeps them ranked', async ({ app }) => {
  await app.visit();
  const { safe } = await beginGame(app);
  await app.choose('Game', 'Backup');
  await expect(app.front).toContainText('1 ranked game will become practice');
  await app.isAccessible();
  await app.front.getByLabel('Include unfinished').uncheck();
  expect(await app.download(() => app.button('Export backup').click())).not.toContain('layout');
  await app.close();
  await app.resume.click();
  await openAll(app, safe);
  await expect(app.result).toContainText('Best time');
});

test('a backup that is cut short changes nothing', async ({ app, page }) => {
  const backup = await backupOf({ a: 'Ann' }, [{}, {}]);
  await app.visit();
  await importBackup(app, backup.slice(0, backup.lastIndexOf('{"type":"end"')), 'cut short');
  expect([await countIn(page, 'players'), await countIn(page, 'records')]).toEqual([0, 0]);
});

test('a history that the browser may delete is warned of once', async ({ app, page }) => {
  await visitWithHistory(app, {}, Array(10).fill({}));
  await page.reload();
  await app.button('Keep them').click();
  await app.button('Back up').click();
  expect(await app.download(() => app.button('Export backup').click())).toContain('game-9');
  await page.reload();
  expect(await historyRows(app)).toHaveLength(10);
  await expect(app.button('Keep them')).toHaveCount(0);
});

test('a backup is picked through an input that is in the page', async ({ app, page }) => {
  await app.visit();
  await app.choose('Game', 'Backup');
  const choosing = page.waitForEvent('filechooser');
  await app.button('Import backup').click();
  const chooser = await choosing;
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  const buffer = Buffer.from(await backupOf({}, [{}]));
  await chooser.setFiles({ name: 'a.jsonl', mimeType: '', buffer });
  await expect(app.front).toContainText('Added 1 game.');
});

test.describe('the samples of version 1', () => {
  async function holdsTheSample(app) {
    const rows = await historyRows(app);
    expect(rows.map((row) => row.slice(1, 3).join(': '))).toEqual([
      'Custom 8×8×20 · opening: abandoned',
      'Custom 8×8×20 · opening: lost',
      'Custom 8×8×20 · opening: won',
    ]);
    await app.choose('Game', 'Saved games');
    await app.button('Continue Lunch').click();
    await app.resume.click();
    await expect(app.counter).toHaveText('19');
    await expect(app.cell([0, 0])).toHaveAccessibleName(/^empty/);
    await expect(app.page.locator('html')).toHaveAttribute('data-look', 'classic');
  }

  test('the database opens', async ({ app, page }) => {
    await writeDatabase(page, JSON.parse(sample('database-1.json')));
    await app.visit();
    await holdsTheSample(app);
  });

  test('the backup opens', async ({ app }) => {
    await app.visit();
    await importBackup(app, sample('backup-1.jsonl'));
    await app.button('Player: Guest').click();
    await app.button('Switch to Player 1').click();
    await holdsTheSample(app);
  });

  test('the game file opens', async ({ app }) => {
    await app.visit();
    await app.drop({ 'game.surefoot': sample('game-1.surefoot') });
    await app.button('Add to my history').click();
    await expect(app.button('Add to my history')).toHaveCount(0);
    await app.close();
    expect((await historyRows(app)).map((row) => row[2])).toEqual(['won']);
  });
});
