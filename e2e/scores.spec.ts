import { expect, test } from './support/app.ts';
import { winGame } from './support/database.ts';
import { historyRows, visitWithHistory } from './support/history.ts';

const BEST_TIMES = /^Best times, Custom 8x8x20 · opening/;

test('a first win asks who won without taking the focus, and later wins remember', async ({
  app,
  page,
}) => {
  await app.visit();
  await winGame(app);
  await expect(app.result).toContainText('Who won?');
  await expect(app.grid.locator(':focus')).toHaveCount(1);
  await app.isAccessible();
  await app.result.getByLabel('Existing player').check();
  await app.result.getByRole('textbox', { name: 'Name' }).fill('Ann');
  await page.keyboard.press('Enter');
  await expect(app.result).toContainText('There is no player called “Ann”');
  await app.button('Create “Ann”').click();
  await expect(app.result).toContainText('Won by Ann (change)');

  await winGame(app);
  await expect(app.result).toContainText('Won by Ann (change)');
  expect(await app.table('Top five')).toHaveLength(2);
  await page.keyboard.press('n');
  await expect(app.result).toHaveCount(0);
});

test('of three players with one name, the winner is picked by their statistics', async ({
  app,
  page,
}) => {
  const fastWins = Array.from({ length: 6 }, (_, index) => ({ playerId: 'b', timeMs: 10 + index }));
  await visitWithHistory(app, { a: 'Sam', b: 'Sam', c: 'sam' }, [
    ...fastWins,
    { playerId: 'a', won: false },
  ]);
  await winGame(app);
  await expect(app.result).toContainText('Won by Guest');
  await expect(app.result).toContainText('Rank 7 of 7');
  expect((await app.table('Top five')).map(([rank]) => rank).join('')).toBe('123457');
  await app.button('change').click();
  await app.result.getByRole('textbox', { name: 'Name' }).fill(' SAM ');
  await page.keyboard.press('Enter');
  const namesakes = app.result.getByRole('group', { name: /3 players/ }).getByRole('button');
  await expect(namesakes).toHaveCount(3);
  await namesakes.filter({ hasText: '1 played, 0 won' }).click();
  await expect(app.result).toContainText('Won by Sam');
  expect((await historyRows(app)).map((row) => row[2])).toEqual(['won', 'lost']);
});

test('the scoreboard lists empty levels, scrolls, and ranks only ranked wins', async ({ app }) => {
  const wins = Array.from({ length: 60 }, (_, index) => ({
    playerId: index % 2 ? 'a' : 'guest',
    timeMs: 90_000 - index * 1000,
  }));
  await visitWithHistory(app, { a: '<b>' }, [
    ...wins,
    { won: false, timeMs: 5 },
    { origin: 'known', timeMs: 5 },
  ]);
  await app.choose('Game', 'Scoreboard');
  await expect(app.front.getByRole('region', { name: /^Expert/ })).toContainText('No scores yet');
  await app.button(/^Show more/).click();
  const last = app.front.getByRole('row').last();
  await expect(last).toContainText('60Guest90.000');
  await expect(last).not.toBeInViewport();
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport();
  await app.front.getByLabel('Each player').check();
  expect((await app.table(BEST_TIMES)).map((row) => row.slice(0, 3).join(' '))).toEqual([
    '1 <b> 31.000',
    '2 Guest 32.000',
  ]);
  await app.isAccessible();
});

test('players can be switched, renamed, merged and deleted', async ({ app, page }) => {
  await visitWithHistory(app, { a: 'Ann', b: 'Bo' }, [{ playerId: 'a' }, { playerId: 'b' }, {}]);
  await app.choose('Game', 'Players');
  await app.button('Switch to Ann').click();
  await app.button('Rename Bo').click();
  await app.front.getByRole('textbox', { name: 'Name' }).fill('Bob');
  await page.keyboard.press('Enter');
  await app.button('Merge Ann').click();
  await app.front.getByLabel('Bob').check();
  await app.button('Merge').click();
  await expect(app.button('Playing as Bob')).toBeVisible();
  await expect(app.front.getByRole('listitem')).toHaveText([/^Guest1 played/, /^Bob2 played/]);
  await app.isAccessible();
  await app.button('Delete Bob').click();
  await expect(app.front).toContainText('2 games will be deleted');
  await app.button('Delete').click();
  await expect(app.button('Playing as Guest')).toBeVisible();
  await app.close();
  await app.choose('Game', 'Scoreboard');
  expect(await app.table(BEST_TIMES)).toHaveLength(1);
});

test('statistics show figures, charts and a history that sorts, filters and exports', async ({
  app,
}) => {
  const games = [{ timeMs: 30_000 }, { timeMs: 10_000 }, { won: false }, { timeMs: 20_000 }];
  await visitWithHistory(
    app,
    { a: '=1+1' },
    games.map((game) => ({ ...game, playerId: 'a' })),
  );
  await app.choose('Game', 'Statistics');
  await app.front.getByLabel('Player').selectOption('=1+1');
  await expect(app.front.getByRole('region', { name: 'Figures' })).toContainText(
    'Played4Won3Win rate75%Current streak1Best streak2Best time10.000Median time20.000',
  );
  await expect(app.front.locator('figure canvas')).toHaveCount(3);
  await app.front.getByLabel('Filter').selectOption('Won');
  await app.button('Time').click();
  expect((await app.table('Games')).map((row) => row[3])).toEqual(['10.000', '20.000', '30.000']);
  await app.isAccessible();
  const csv = await app.download(() => app.button('Export CSV').click());
  expect(csv).toMatch(/^\uFEFFDate,Player,.*\r\n([\d :-]{19},'=1\+1,8,8,20,.*\r\n){3}$/);
});

test('a reset says what will go, offers a backup, and takes only that', async ({ app }) => {
  await visitWithHistory(app, { a: 'Ann' }, [{ playerId: 'a' }, { deal: 'safe' }, {}, {}]);
  await app.choose('Game', 'Statistics');
  for (const [scope, going, left] of [
    ['This category', '2 finished games', 'History: 1 game'],
    ['This player', '1 finished game', 'History: 0 games'],
    ['Everything', '1 finished game', 'History: 0 games'],
  ]) {
    await app.button('Reset…').click();
    await app.front.getByLabel(scope).check();
    await expect(app.front).toContainText(going);
    await expect(app.button('Back up first')).toBeVisible();
    await app.button('Reset').click();
    await expect(app.front).toContainText(left);
  }
});
