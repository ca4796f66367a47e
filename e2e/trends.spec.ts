import { LEVELS } from '../src/core/board-size.ts';
import { pointOf } from '../src/core/grid.ts';
import { makeBackup } from '../src/formats/backup.ts';
import { carelessGame } from '../test/careless-player.ts';
import { expect, test } from './support/app.ts';
import { dumpDatabase } from './support/database.ts';
import { importBackup } from './support/history.ts';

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
