import { makeGameFile } from '../src/formats/game-file.ts';
import { gameOf, layoutOf } from '../test/boards.ts';
import { expect, PHONE, test } from './support/app.ts';

const LAYOUT = layoutOf('......', '.*..*.', '......');
const open = (...cells) => cells.map((cell) => `open ${cell}`);
const RIGHT = open('3,0', '4,0', '5,0', '3,1', '5,1', '3,2', '4,2', '5,2');
/** With two clicks that change nothing, a flag and a chord for one cell, and a flag that is not used. */
const SLOPPY = [
  ...[...open('0,0', '0,0', '1,0', '1,0'), 'mark 1,1', 'chord 0,0', 'mark 4,1'],
  ...[...open('2,0', '2,1', '0,2', '1,2', '2,2'), ...RIGHT],
];
const TIDY = [...open('0,0', '1,0', '2,0', '0,1', '2,1', '0,2', '1,2', '2,2'), ...RIGHT];

const fileOf = (id, moves, layout = LAYOUT) => ({
  [`${id}.surefoot`]: makeGameFile(gameOf(layout, moves, { id, origin: 'imported' })),
});
const cardOf = (page) => page.getByRole('region', { name: 'This move' });

test('a finding leads to its clicks, and on to the cheaper way', async ({ app, page }) => {
  await app.visit();
  await app.drop(fileOf('tidy', TIDY));
  await app.button('Add to my history').click();
  await expect(app.alert).toContainText('Added');
  await app.drop(fileOf('sloppy', SLOPPY));
  const board = app.boardNamed('Replay board');

  const finding = app.button('2 clicks changed nothing: about 1 s');
  await finding.click();
  await expect(finding).toBeFocused();
  await expect(page.getByRole('radio', { name: 'Coach' })).toBeChecked();
  await expect(board.cell([1, 0])).toHaveAccessibleName(/No effect/);
  await expect(board.cell([4, 1])).not.toHaveAccessibleName(/Unused flag/);
  await finding.click();
  await expect(board.cell([4, 1])).toHaveAccessibleName(/Unused flag/);
  await expect(app.front).toContainText('Your best: 15.0 s');
  await expect(page.getByRole('region', { name: 'Where the time went' })).toContainText(
    /Thinking and travel.*17\.5 s.*Wasted clicks.*1\.5 s.*cannot be told apart/,
  );

  await app.button(/^Poor trade/).click();
  await app.button('Next marked click').click();
  await expect(cardOf(page)).toContainText(/Poor trade.*Click 6 of 20.*took 2 clicks for 1 3BV/);
  await app.isAccessible();

  await app.button('Cheaper way from here').click();
  const way = app.boardNamed('The cheaper way');
  await expect(app.front).toContainText(/\d clicks.*You took 15/);
  await way.shows('11####', '#F####', '######');
  await page.keyboard.press('ArrowRight');
  await expect(app.status).toContainText(/Click 2 of \d, row \d, column \d/);
  await app.isAccessible();
  await page.keyboard.press('End');
  await way.shows('111111', '1F11F1', '111111');
  await page.keyboard.press('Escape');
  await expect(cardOf(page)).toContainText('Click 6 of 20');

  await app.button('Cheaper way from here').click();
  await page.goBack();
  await expect(cardOf(page)).toContainText('Click 6 of 20');
  await page.goForward();
  await page.reload();
  await way.shows('11####', '#F####', '######');
  await expect(app.front).toContainText('You took 15');
  await app.button('Back to review').click();
  await expect(cardOf(page)).toContainText('Click 6 of 20');
});

test('a game played with a mouse has travel and a trail, and a loss keeps to its verdict', async ({
  app,
  page,
}) => {
  await app.visitBoard('......', '.*..*.', '......');
  for (const point of [
    [0, 0],
    [5, 0],
    [5, 0],
    [1, 1],
  ]) {
    const { x, y } = await app.centreOf(point);
    for (const short of [90, 60, 30, 0]) {
      await page.mouse.move(x - short, y);
      await page.waitForTimeout(40);
    }
    await app.click(point);
  }
  await app.result.getByRole('button', { name: 'Review' }).click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Survival');
  await page.getByRole('radio', { name: 'Coach' }).check();
  await expect(page.getByRole('region', { name: 'Where the time went' })).toContainText(/Travel/);
  const overlay = () =>
    page
      .locator('.bench-board canvas')
      .last()
      .evaluate((c) => c.toDataURL());
  const plain = await overlay();
  await app.button('Show the pointer’s trail').click();
  await expect.poll(overlay).not.toBe(plain);
  await page.getByRole('radio', { name: 'Summary' }).check();
  await expect(cardOf(page).getByRole('list')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first step of a loss shows both the mine and the cell that was safe', async ({
    app,
  }) => {
    const rows = Array(16).fill('.'.repeat(30));
    rows[1] = `.*${'.'.repeat(28)}`;
    rows[15] = `${'.'.repeat(29)}*`;
    rows[2] = `*.*${'.'.repeat(27)}`;
    rows[0] = `..*${'.'.repeat(27)}`;
    await app.visit();
    await app.drop(fileOf('far', open('15,8', '29,15'), layoutOf(...rows)));
    await app.button('To the end').click();
    await app.button('Go to the losing move').click();
    const { grid } = app.boardNamed('Replay board');
    for (const name of [/^exploded/, /safe/])
      await expect(grid.getByLabel(name)).toBeInViewport({ ratio: 0.9 });
  });
});
