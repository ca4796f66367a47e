import { LEVELS } from '../src/core/board-size.ts';
import { pointOf } from '../src/core/grid.ts';
import { makeBackup } from '../src/formats/backup.ts';
import { carelessGame } from '../test/careless-player.ts';
import { expect, test } from './support/app.ts';
import { dumpDatabase } from './support/database.ts';
import { exportBackup, importBackup } from './support/history.ts';

const NOON = new Date(2026, 5, 15, 12).getTime();

/** Games played by reasoning, with a pointer that goes from cell to cell. The last six are today's. */
async function playedGames(count) {
  const items = Array.from({ length: count }, (_, number) => {
    const { header, ...rest } = carelessGame(LEVELS.Intermediate, String(number));
    const date = NOON - (count - number) * 600_000 - (count - number > 6 ? 86_400_000 : 0);
    const track = rest.log.map(({ cell, timeMs }) => {
      const [x, y] = pointOf(header.size, cell);
      return { timeMs, x: x * 16 + 8, y: y * 16 + 8, buttons: 0 };
    });
    const record = { header: { ...header, id: `game-${number}`, date }, ...rest };
    return { type: 'record', playerId: 'guest', game: { record, track } };
  });
  let text = '';
  for await (const line of makeBackup(items)) text += line;
  return text;
}

test('Progress sums up today, draws the trends, and leads to a drill of the slowest pattern', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(NOON);
  await app.visit();
  await importBackup(app, await playedGames(24));
  await app.goTo('Progress');
  const card = (name) => app.front.getByRole('region', { name });
  await expect(card('Today')).toContainText(/Played6Won\dTime played\d+ min.*3BV\/s[\d.]+was /);
  for (const [kind, title] of [
    ['Efficiency', /^Chart: Efficiency/],
    ['Path', /^Chart: Cells/],
  ]) {
    await app.front.getByRole('radio', { name: kind }).check();
    await expect(app.front.getByRole('img', { name: title })).toBeVisible();
  }

  const patterns = card('Time to spot a pattern');
  await expect(patterns).toContainText(/One number0\.\d\d s/);
  await app.isAccessible();
  const slowest = await patterns.getByRole('link').first().textContent();
  await patterns.getByRole('link', { name: `Drill: ${slowest}` }).click();
  await expect(page).toHaveURL(/#\/learn\/drill\//);
  await page.goBack();
  await card('Best time for each 3BV').getByRole('link').first().click();
  await expect(page).toHaveURL(/#\/review\/game-/);
  await page.goBack();

  await app.button('Reset…').click();
  await app.button('Reset').click();
  await expect(app.front).toContainText('Finish a game');
  expect((await dumpDatabase(page)).stores.digests).toEqual([]);
});

async function askForRange(app, least, most) {
  await app.front.getByLabel('Least 3BV').fill(least);
  await app.front.getByLabel('Most 3BV').fill(most);
}

test('a range of 3BV is dealt, outlasts a reload and a new game, and is ranked apart', async ({
  app,
  page,
}) => {
  await app.visit();
  await app.choose('Game', 'Difficulty');
  await app.front.getByLabel('Choose the 3BV').check();
  await askForRange(app, '45', '44');
  await expect(app.button('Start')).toBeDisabled();
  await askForRange(app, '87', '88');
  await app.front.getByRole('radio', { name: 'Fair' }).check();
  await expect(app.button('Start')).toBeDisabled();
  await app.front.getByRole('radio', { name: 'Chance' }).check();
  await app.isAccessible();
  await app.button('Start').click();
  await app.click([0, 0]);
  await expect(app.alert.first()).toContainText('No board with 3BV 87–88 was found');

  await app.button('Choose another range').click();
  await expect(app.front.getByLabel('Least 3BV')).toHaveValue('87');
  await askForRange(app, '44', '45');
  await app.button('Start').click();
  await app.click([0, 0]);
  await expect(app.status).toContainText('opened');
  await page.reload();
  await app.resume.click();
  await app.face.click();
  await app.click([9, 9]);
  await expect(app.status).toContainText('opened');
  await app.face.click();

  await app.goTo('Progress');
  await expect(app.front.getByLabel('Category')).toContainText('Easy · opening · 3BV 44–45');
  await app.choose('Game', 'History');
  const csv = await app.download(() => app.button('Export CSV').click());
  expect(csv).toMatch(/\r\n(.*,abandoned,yes,[\d.]+,4[45],.*,44,45\r\n){2}$/);
  const games = (await exportBackup(app)).match(/"version":2,[^\n]*"bbbvRange":\[44,45\]/g);
  expect(games).toHaveLength(2);
});

test('counters that tell of the mines ask first, and make only that game practice', async ({
  app,
  page,
}) => {
  const counters = page.getByRole('region', { name: 'Counters' });
  await app.visit('#new=16x16x40');
  await app.set('Live counters');
  await app.click([7, 7]);
  await app.button('Show 3BV left').click();
  await expect(app.front).toContainText('This makes the game practice');
  await app.button('Cancel').click();
  await expect(counters).not.toContainText('Est. time');

  await app.button('Show 3BV left').click();
  await app.front.getByRole('button', { name: 'Show 3BV left' }).click();
  await expect(counters).toContainText(/3BV left\d+Est/);
  await expect(page.getByRole('heading', { name: 'Practice' })).toBeVisible();
  await expect(app.grid.locator(':focus')).toHaveCount(1);
  await app.flag([0, 0]);
  await app.isAccessible();
  await page.reload();
  await expect(counters).toContainText(/3BV left\d+Est/);

  await app.face.click();
  await app.click([7, 7]);
  await expect(counters).not.toContainText('Est. time');
  await expect(page.getByRole('heading', { name: 'Practice' })).toBeHidden();
});
