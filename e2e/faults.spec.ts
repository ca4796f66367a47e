import { chromium } from '@playwright/test';
import { App, expect, test } from './support/app.ts';
import { beginGame, countIn, dumpDatabase, openAll, writeDatabase } from './support/database.ts';
import { historyRows, visitWithHistory } from './support/history.ts';

const NOT_SAVED = 'not being saved';

test('SIGKILL loses at most the last half second', async ({ baseURL, launchOptions }, testInfo) => {
  const profile = testInfo.outputPath('profile');
  const launch = () =>
    chromium.launchPersistentContext(profile, {
      ...launchOptions,
      baseURL,
      serviceWorkers: 'block',
    });
  const killed = await launch();
  let app = new App(await killed.newPage());
  await app.visit();
  await app.flag((await beginGame(app)).mines[0]);
  await expect(app.timer).toHaveText(/^[2-9]\./);
  const picture = await app.picture();
  const { processInfo } = await (
    await killed.browser().newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const time = Number(await app.timer.textContent());
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await killed.close();

  const relaunched = await launch();
  app = new App(await relaunched.newPage());
  await app.visit();
  expect(Number(await app.timer.textContent())).toBeGreaterThanOrEqual(time - 0.5);
  await app.resume.click();
  await app.shows(...picture);
  await relaunched.close();
});

test('a second tab takes the game over, the first says so, and the result counts once', async ({
  app,
  context,
}) => {
  await app.visit();
  const { mines, safe } = await beginGame(app);
  const second = new App(await context.newPage());
  await second.visit();
  await expect(app.alert).toContainText('taken over by another tab');
  await second.resume.click();
  await second.flag(mines[0]);

  await app.button('Continue here').click();
  await expect(second.alert).toContainText('taken over');
  await app.resume.click();
  await expect(app.counter).toHaveText('19');
  await second.face.click();
  await openAll(app, safe);
  await expect(app.result).toContainText('Best time');
  expect((await historyRows(second)).map((row) => row[2])).toEqual(['won']);
});

test('two tabs with games of their own each get theirs back', async ({ app, context }) => {
  await app.visit();
  await beginGame(app);
  const second = new App(await context.newPage());
  await second.visit('#new=30x16x99');
  await second.click([0, 0]);
  for (const [tab, counter] of [
    [app, '20'],
    [second, '99'],
  ]) {
    await tab.page.reload();
    await tab.resume.click();
    await expect(tab.counter).toHaveText(counter);
  }
  await expect(app.alert).toHaveCount(0);
});

test('with storage full, play goes on, and the result is filed once there is room', async ({
  app,
  page,
  baseURL,
}) => {
  const cdp = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await app.visitBoard('.*.');
  await app.click([0, 0]);
  await app.click([2, 0]);
  await expect(app.status).toContainText('You won');
  await expect(app.alert).toContainText(`${NOT_SAVED}. Storage is full`);
  await app.isAccessible();
  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await app.button('Try again').click();
  await expect(app.alert).toHaveCount(0);
  await expect.poll(() => countIn(page, 'records')).toBe(1);
});

test('with storage full from the start, a backup has the games in memory', async ({
  app,
  page,
  baseURL,
}) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(baseURL).origin,
    quotaSize: 1,
  });
  await app.visitBoard('.*.');
  await app.click([1, 0]);
  await app.button('Back up').click();
  expect(await app.download(() => app.button('Export backup').click())).toContain('"lost"');
});

test('with no navigator.storage, games are imported and filed', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.storage);
  await visitWithHistory(app, {}, [{}]);
  await app.click((await beginGame(app)).mines[0]);
  await expect.poll(() => countIn(page, 'records')).toBe(2);
  await expect(app.alert).toHaveCount(0);
});

test('with no IndexedDB, nothing loads for ever', async ({ app, page }) => {
  await page.addInitScript(() => delete window.indexedDB);
  await app.visit('#/progress');
  await expect(app.front).toContainText('refuses storage');
  await app.choose('Game', 'Players');
  await expect(page.getByRole('dialog')).toContainText('refuses storage');
});

test('the question on deleting a player follows a game won in another tab', async ({
  app,
  context,
}) => {
  await visitWithHistory(app, { a: 'Ann' }, [{ playerId: 'a' }]);
  await app.choose('Game', 'Players');
  await app.button('Switch to Ann').click();
  await app.choose('Game', 'Players');
  await app.button('Edit Ann').click();
  await app.button('Delete').click();
  await expect(app.front).toContainText('1 game will');
  const second = new App(await context.newPage());
  await second.visit('#new=3x3x0');
  await second.click([0, 0]);
  await expect(app.front).toContainText('2 games will');
  await app.front.getByRole('button', { name: 'Delete' }).click();
  await expect(second.button('Player: Guest')).toBeVisible();
});

test('with storage refused, play goes on, and the file is offered', async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await app.visitBoard('.*.');
  await app.click([0, 0]);
  await expect(app.alert).toContainText(NOT_SAVED);
  const file = await app.download(() => app.button('Save to file').click());
  expect(JSON.parse(file).log).toEqual([[0, 'open', [0, 0]]]);
  await app.choose('Game', 'Scoreboard');
  await expect(app.front).toContainText('refuses storage');
});

test('storage cleared in mid-game is reported, and the game can be saved again', async ({
  app,
  page,
  baseURL,
}) => {
  await app.visit();
  const { mines } = await beginGame(app);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Storage.clearDataForOrigin', {
    origin: new URL(baseURL).origin,
    storageTypes: 'all',
  });
  await expect(app.alert).toContainText(NOT_SAVED);
  await app.flag(mines[0]);
  const picture = await app.picture();
  await app.button('Try again').click();
  await expect(app.alert).toHaveCount(0);
  await page.reload();
  await app.resume.click();
  await app.shows(...picture);
});

test('damaged entries are set aside and reported, and hide no other', async ({ app, page }) => {
  await visitWithHistory(app, { a: 'Ann' }, [{}, {}, {}]);
  await beginGame(app);
  await page.goto('./icon.svg');
  const { journal, summaries } = (await dumpDatabase(page)).stores;
  const stores = {
    journal: [[journal[0][0], { log: 'rubbish' }]],
    records: [['game-1', null]],
    players: [['b', 7]],
    summaries: [[summaries[5][0], '[[']],
    settings: [['size', { width: -1 }]],
  };
  await writeDatabase(page, { stores });
  await app.visit();
  await expect(app.alert).toContainText('1 damaged item');
  expect(await historyRows(app)).toHaveLength(2);
  await app.choose('Game', 'Backup');
  const kept = await app.download(() => app.button('Download a copy').click());
  expect(
    JSON.parse(kept)
      .map(({ store }) => store)
      .sort(),
  ).toEqual(['players', 'records', 'saves']);
});

test('data from a newer version is refused and left untouched', async ({ app, page }) => {
  const newer = { version: 99, stores: { records: [['a', 'from the future']] } };
  await writeDatabase(page, newer);
  await app.visitBoard('.*.');
  await app.click([1, 0]);
  await expect(app.alert).toContainText('newer Surefoot');
  expect(await dumpDatabase(page)).toEqual(newer);
});
