import { backupOf } from '../test/history.ts';
import { App, expect, PHONE, test } from './support/app.ts';
import { beginGame, countIn, openAll, winGame } from './support/database.ts';
import { historyRows, importBackup, visitWithHistory } from './support/history.ts';

const BEST_TIMES = /^Best times, Custom 8×8×20 · opening/;
const FOUR_GAMES = [{ timeMs: 30_000 }, { timeMs: 10_000 }, { won: false }, { timeMs: 20_000 }];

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
  await expect(app.result).toContainText('Won by Ann');

  await winGame(app);
  await expect(app.result).toContainText('Won by Ann');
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
  expect((await app.table('Top five')).map(([rank]) => rank).join('')).toBe('123457');
  await app.button('Change').click();
  await app.result.getByRole('textbox', { name: 'Name' }).fill(' SAM ');
  await page.keyboard.press('Enter');
  const namesakes = app.result.getByRole('group', { name: /3 players/ }).getByRole('button');
  await expect(namesakes).toHaveCount(3);
  await namesakes.filter({ hasText: '1 played, 0 won' }).click();
  await expect(app.result).toContainText('Won by Sam');
  expect((await historyRows(app)).map((row) => row[2])).toEqual(['won', 'lost']);
});

test('the scoreboard ranks only ranked wins, marks a game, and compares the players', async ({
  app,
  page,
}) => {
  const wins = Array.from({ length: 60 }, (_, index) => ({
    playerId: index % 2 ? 'a' : 'guest',
    timeMs: 90_000 - index * 1000,
  }));
  const loss = { won: false, timeMs: 5, playerId: 'a' };
  await visitWithHistory(app, { a: '<b>' }, [
    ...wins.toSpliced(20, 0, loss),
    { origin: 'known', timeMs: 5 },
  ]);
  await app.visit('#/progress/scores?game=game-0');
  const marked = app.front.locator('tr[aria-current]');
  await expect(marked).toContainText('60Guest90.000');
  await expect(marked).toBeInViewport();
  await expect(app.front.getByLabel('Category').getByRole('option')).toHaveText([
    'Custom 8×8×20 · opening',
    'All games',
  ]);
  await expect(app.front.getByRole('region', { name: 'Records' })).toContainText('31.000 s<b>');
  await app.button(/^Show more/).click();
  expect(await app.table(BEST_TIMES)).toHaveLength(60);
  await app.isAccessible();

  await app.front.getByRole('radio', { name: 'Players' }).check();
  const standings = async () =>
    (await app.table(/^Each player’s best/)).map((row) => row.toSpliced(3, 2).join());
  expect(await standings()).toEqual(['1,<b>,31.000 s,20,30', '2,Guest,32.000 s,30,30']);
  await app.front
    .getByRole('table')
    .getByRole('button', { name: 'Longest streak', exact: true })
    .click();
  await page.reload();
  expect(await standings()).toEqual(['1,Guest,32.000 s,30,30', '2,<b>,31.000 s,20,30']);
  await app.isAccessible();
});

test('players can be switched, renamed, merged and deleted', async ({ app, page }) => {
  await visitWithHistory(app, { a: 'Ann', b: 'Bo' }, [{ playerId: 'a' }, { playerId: 'b' }, {}]);
  await app.choose('Game', 'Players');
  await app.button('Switch to Ann').click();
  await app.button('Player: Ann').click();
  await app.button('Edit Bo').click();
  await app.button('Rename').click();
  await app.front.getByRole('textbox', { name: 'Name' }).fill('Bob');
  await page.keyboard.press('Enter');
  await app.button('Edit Bob').click();
  await app.button('Edit Ann').click();
  await app.button('Merge').click();
  await app.front.getByRole('radio', { name: 'Bob' }).check();
  await app.front.getByRole('button', { name: 'Merge' }).click();
  await expect(app.button('Playing as Bob')).toBeVisible();
  await expect(app.front.getByRole('listitem')).toHaveText([/^Guest1 played/, /^Bob2 played/]);
  await app.isAccessible();
  await app.button('Edit Bob').click();
  await app.button('Delete').click();
  await expect(app.front).toContainText('2 games will be deleted');
  await app.front.getByRole('button', { name: 'Delete' }).click();
  await expect(app.button('Playing as Guest')).toBeVisible();
  await app.close();
  await app.choose('Game', 'Scoreboard');
  expect(await app.table(BEST_TIMES)).toHaveLength(1);
});

test('statistics open on the category last played, with a chart in the theme’s colours', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'C' }));
  await visitWithHistory(app, {}, [{ deal: 'safe', timeMs: 1000 }, ...FOUR_GAMES]);
  await app.goTo('Progress');
  const figures = app.front.getByRole('region', { name: 'Figures' });
  await expect(figures).toContainText(
    /^Best time10.000 s.*Longest streak\D*2Wins in 100.*running.3/,
  );
  await expect(figures).toContainText(/Played4Won3Win rate75%Current streak1Typical time\D*20.000/);
  const trend = figures.getByRole('img', { name: /^Chart: Seconds/ }).locator('.chart-trend');
  const light = await trend.evaluate((path) => getComputedStyle(path).stroke);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(trend).not.toHaveCSS('stroke', light);
  await figures.getByLabel('Spread').check();
  await expect(figures.getByRole('img')).toContainText('10 s32 s');
  await app.isAccessible();

  await app.front.getByLabel('Category').selectOption('All games');
  await app.front.getByRole('link', { name: /safe start/ }).click();
  await expect(figures).toContainText(/^Best time1.000 s/);
});

test('the history sorts, filters and exports, and Back from a review finds it as it was', async ({
  app,
  page,
}) => {
  await visitWithHistory(
    app,
    { a: '=1+1' },
    FOUR_GAMES.map((game) => ({ ...game, playerId: 'a' })),
  );
  await app.choose('Game', 'History');
  await app.front.getByLabel('Player', { exact: true }).selectOption('=1+1');
  await app.front.getByLabel('Show', { exact: true }).selectOption('Won');
  await app.button('Time').click();
  await app.isAccessible();
  await app.front.getByRole('link', { name: '20.000 s' }).click();
  await expect(page).toHaveURL(/#\/review\/game-3$/);
  await page.goBack();
  expect((await app.table('Games')).map((row) => row[2])).toEqual([
    '10.000 s',
    '20.000 s',
    '30.000 s',
  ]);
  const csv = await app.download(() => app.button('Export CSV').click());
  expect(csv).toMatch(/^\uFEFFDate,Player,.*\r\n([\d :-]{19},'=1\+1,8,8,20,.*\r\n){3}$/);

  await app.button('Move to another player').first().click();
  await app.front.getByLabel('Played by').selectOption('Guest');
  await app.button('Done').click();
  await expect(app.front).toContainText('2 games');
  expect((await historyRows(app)).map((row) => row[3])).toEqual(['10.000 s']);
});

test('a game with a flag is left out of the no-flag games', async ({ app }) => {
  await app.visit();
  const { mines, safe } = await beginGame(app);
  await app.flag(mines[0]);
  await openAll(app, safe);
  await expect(app.status).toContainText('You won');
  await importBackup(app, await backupOf({}, [{}]));
  for (const [screen, table] of [
    ['Scoreboard', BEST_TIMES],
    ['History', 'Games'],
  ]) {
    await app.choose('Game', screen);
    expect(await app.table(table)).toHaveLength(2);
    await app.front.getByLabel('No flags').check();
    expect((await app.table(table)).map((row) => row[2])).toEqual(['60.000 s']);
  }
});

test.describe('in New York', () => {
  test.use({ timezoneId: 'America/New_York' });

  test('a date with no zone is as it was written, and the CSV is alike in any language', async ({
    app,
  }) => {
    const date = Date.UTC(2020, 5, 1, 19, 45);
    await visitWithHistory(app, {}, [{ date }, { date: date + 60_000, zoneless: true }]);
    const times = (await historyRows(app)).map(([when]) => /\d+:\d+/.exec(when)[0]);
    expect(times).toEqual(['7:46', '3:45']);
    const files = [];
    for (const language of ['en', 'ar-XB']) {
      await app.visit(`?lang=${language}#/progress/history`);
      files.push(await app.download(() => app.front.locator('.filters > button').click()));
    }
    expect(files[0]).toMatch(/19:46:00,Guest.*\r\n2020-06-01 15:45:00,Guest/);
    expect(files[1]).toBe(files[0]);
  });
});

test('a reset says what will go, keeps count of another tab’s games, and takes only that', async ({
  app,
  context,
}) => {
  const games = [{ playerId: 'a' }, { deal: 'safe' }, {}];
  await visitWithHistory(app, { a: 'Ann' }, games);
  await app.choose('Game', 'History');
  await app.button('Reset…').click();
  await expect(app.front).toContainText('1 finished game');
  await visitWithHistory(new App(await context.newPage()), {}, [...games, {}]);
  await expect(app.front).toContainText('2 finished games');
  await app.button('Cancel').click();
  for (const [scope, going, left] of [
    ['This category', '2 finished games', 2],
    ['This player', '1 finished game', 1],
    ['Everything', '1 finished game', 0],
  ]) {
    await app.button('Reset…').click();
    await app.front.getByLabel(scope).check();
    await expect(app.front).toContainText(going);
    await expect(app.button('Back up first')).toBeVisible();
    await app.button('Reset').click();
    await expect.poll(() => countIn(app.page, 'records')).toBe(left);
  }
  await expect(app.front.getByRole('link', { name: 'Play a game' })).toBeVisible();
  await expect(app.button(/^Import recordings/)).toBeInViewport();
  await expect(app.button(/^Backup/)).toBeInViewport();
});

test('with no IndexedDB, Progress says why it is empty, and the daily can be played', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await app.visit('#/progress');
  await expect(app.front).toContainText('refuses storage');
  await app.goTo('Daily');
  await app.button('Play: Large daily').click();
  await expect(app.counter).toHaveText(/45/);
});

test.describe('on the narrowest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 560 } });

  test('no page of Progress is cut off, in a longer language or with a long name', async ({
    app,
  }) => {
    await visitWithHistory(app, { a: 'W'.repeat(30) }, [
      ...FOUR_GAMES,
      { playerId: 'a', timeMs: 5000 },
    ]);
    for (const path of ['', '?category=all', '/scores', '/scores?view=players', '/history']) {
      await app.visit(`?lang=ar-XB#/progress${path}`);
      await app.front.locator('.card a').first().waitFor();
      const overflow = await app.front.evaluate(
        (screen) => screen.scrollWidth - screen.clientWidth,
      );
      expect(overflow, path).toBe(0);
    }
  });
});
