import { expect, PHONE, test } from './support/app.ts';
import { countIn, dumpDatabase } from './support/database.ts';
import { EXPERT_LINK, winningMoves } from './support/expert.ts';
import { touchScreen } from './support/touch.ts';

/** Well past the time that makes a hold. */
const HOLD_MS = 400;

test.use(PHONE);

test('the first launch points a newcomer to the rules', async ({ app, page }) => {
  await app.visit();
  await expect(page.getByRole('link', { name: 'Learn' })).toBeInViewport();
});

test('Expert can be won by touch', async ({ app, page }) => {
  test.slow();
  await app.visit(EXPERT_LINK);
  await app.button('Turn the board upright').tap();
  await app.button('Fit the whole board').tap();
  const touch = await touchScreen(page);
  const { x, y, width } = await app.cell([0, 0]).boundingBox();
  let flagging = false;
  for (const { kind, point } of winningMoves()) {
    if (kind !== 'chord' && flagging !== (kind === 'mark')) {
      await app.button('Flag mode').tap();
      flagging = !flagging;
    }
    await touch.tap({ x: x + (point[1] + 0.5) * width, y: y + (point[0] + 0.5) * width });
  }
  await expect(app.status).toContainText('You won');
  await expect(app.button('Play again')).toBeInViewport();
});

test('a hold shows its flag at once, and opens only as the finger lifts', async ({ app, page }) => {
  await app.visitBoard('.*.', '...');
  const touch = await touchScreen(page);
  await touch.down(await app.centreOf([1, 0]));
  await app.shows('#F#', '###');
  await expect(app.counter).toHaveText('0');
  await touch.up();
  await app.button('Flag mode').tap();
  await touch.down(await app.centreOf([0, 0]));
  await page.waitForTimeout(HOLD_MS);
  await app.shows('#F#', '###');
  await touch.up();
  await app.shows('1F#', '###');
  await touch.tap(await app.centreOf([0, 0]));
  await app.shows('1F#', '11#');
  await expect(app.counter).toHaveText('0');
});

test('quick taps that overlap each play', async ({ app, page }) => {
  await app.visitBoard('.*.', '...');
  const [left, right] = [await app.centreOf([0, 0]), await app.centreOf([2, 0])];
  const touch = await touchScreen(page);
  await touch.quickly(
    ['touchStart', left],
    ['touchStart', left, right],
    ['touchEnd', left],
    ['touchEnd'],
  );
  await app.shows('1#1', '###');
});

for (const flagMode of [false, true]) {
  test(`resting, panning and pinching play nothing${flagMode ? ' in flag mode' : ''}`, async ({
    app,
    page,
  }) => {
    await app.visit('#new=30x16x99');
    if (flagMode) await app.button('Flag mode').tap();
    const touch = await touchScreen(page);
    const at = (x) => ({ x, y: 250 });
    const rest = () => page.waitForTimeout(HOLD_MS);
    const gestures = {
      'two resting fingers': () => touch.down(at(150), at(250)).then(rest),
      'a slight pinch': () =>
        touch.quickly(['touchStart', at(150), at(250)], ['touchMove', at(146), at(254)]),
      async 'a late pan'() {
        await touch.down(at(250)).then(rest);
        await touch.move(at(200)).then(rest);
      },
      async 'a creeping pan'() {
        await touch.down(at(250));
        for (let x = 249; x > 230; x--)
          await Promise.all([touch.move(at(x)), page.waitForTimeout(33)]);
        await rest();
      },
      async 'a late pinch'() {
        await touch.down(at(150)).then(rest);
        await touch.quickly(['touchStart', at(150), at(250)], ['touchMove', at(150), at(280)]);
        await rest();
      },
    };
    for (const [name, perform] of Object.entries(gestures)) {
      await perform();
      await touch.up();
      expect((await app.picture()).join(''), name).toMatch(/^#+$/);
    }
    await expect(app.counter).toHaveText('99');
    expect(await countIn(page, 'journal')).toBe(0);
  });
}

test('a flag that is taken back cannot win, and is in no log', async ({ app, page }) => {
  await app.visit();
  await app.set('Win');
  await app.visitBoard('.*.', '...');
  const touch = await touchScreen(page);
  await touch.tap(await app.centreOf([0, 0]));
  const mine = await app.centreOf([1, 0]);
  await touch.down(mine);
  await app.shows('1F#', '###');
  await touch.move({ ...mine, x: mine.x + 40 });
  await touch.up();
  await app.shows('1##', '###');
  const { journal } = (await dumpDatabase(page)).stores;
  expect(journal).toHaveLength(1);

  await touch.down(mine);
  await app.shows('1F#', '###');
  await expect(app.result).toBeHidden();
  await touch.up();
  await expect(app.status).toContainText('You won');
});

test('the rest of a double tap on a control does not reach the board', async ({ app, page }) => {
  await app.visit('#new=10x13x60');
  const touch = await touchScreen(page);
  await touch.tap(await app.centreOf([0, 0]));
  const before = await app.picture();
  const doubleTap = async (control) => {
    const { x, y, width, height } = await control.boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    await touch.doubleTap(point, () => control.waitFor({ state: 'hidden' }));
    await page.waitForTimeout(HOLD_MS);
    expect(await app.picture()).toEqual(before);
  };
  await page.keyboard.press('p');
  await doubleTap(app.resume);
  await app.choose('Help', 'Keys');
  await doubleTap(app.button('Close'));
});

test('a tap just after the face plays, however near', async ({ app, page }) => {
  await app.visit('#new=9x9x10');
  const face = await app.face.boundingBox();
  const cell = await app.cell([4, 0]).boundingBox();
  const touch = await touchScreen(page);
  const x = face.x + face.width / 2;
  await touch.tap({ x, y: face.y + face.height - 12 });
  await expect(app.status).toContainText('New game');
  await touch.tap({ x, y: cell.y + 12 });
  await expect(app.cell([4, 0])).toHaveAccessibleName(/^empty/);
});

test('the pan, zoom and tap mode outlast another screen and a reload', async ({ app, page }) => {
  await app.visit('#new=30x16x99');
  const touch = await touchScreen(page);
  await touch.tap(await app.centreOf([1, 1]));
  await app.button('Flag mode').tap();
  await touch.down({ x: 150, y: 300 }, { x: 250, y: 300 });
  await touch.move({ x: 125, y: 300 }, { x: 275, y: 300 });
  await page.waitForTimeout(HOLD_MS);
  await touch.up();
  await touch.drag({ x: 340, y: 300 }, { x: 40, y: 260 });
  const place = await app.cell([15, 8]).boundingBox();
  expect(place.width).toBeGreaterThan(40);

  const visitSettings = async () => {
    await app.choose('Game', 'Settings');
    await app.front.waitFor();
    await page.goBack();
  };
  for (const leave of [visitSettings, () => page.reload()]) {
    await leave();
    await app.resume.tap();
    await expect.poll(() => app.cell([15, 8]).boundingBox()).toEqual(place);
    await expect(app.button('Flag mode')).toHaveAttribute('aria-pressed', 'true');
  }
});

test('shadows show the sides past which the board goes on', async ({ app, page }) => {
  const edges = page.locator('.board-edges');
  await app.visit('#new=30x9x40');
  await expect(edges).toHaveClass('board-edges more-right');
  await (await touchScreen(page)).drag({ x: 300, y: 200 }, { x: 200, y: 200 });
  await expect(edges).toContainClass('more-left more-right');
  await app.button('Fit the whole board').tap();
  await expect(edges).toHaveClass('board-edges');
});

test('a swipe on a lesson board scrolls the page', async ({ app, page }) => {
  await app.visit('#/learn/lesson/rules');
  await page.setViewportSize({ width: 390, height: 360 });
  const lesson = page.getByRole('grid');
  const { x, y, height } = await lesson.boundingBox();
  const touch = await touchScreen(page);
  await touch.down({ x: x + 20, y: y + height - 5 });
  for (let rise = 20; rise <= 120; rise += 20)
    await touch.move({ x: x + 20, y: y + height - rise });
  await touch.up();
  await expect.poll(async () => (await lesson.boundingBox()).y).toBeLessThan(y - 20);
});

test('a board that was played upright is reviewed upright', async ({ app, page }) => {
  await app.visitBoard('..*..', '.....');
  await app.button('Turn the board upright').tap();
  await (await touchScreen(page)).tap(await app.centreOf([0, 2]));
  await expect(app.status).toContainText('row 3, column 1');
  await app.button(/^Review/).tap();
  await expect(app.front.getByRole('grid')).toHaveAttribute('aria-rowcount', '5');
  await expect(app.front.getByRole('grid')).toHaveAttribute('aria-colcount', '2');
});

test('Expert has large cells that drag and pinch without playing', async ({ app, page }) => {
  await app.visit('#new=30x16x99');
  const touch = await touchScreen(page);
  const before = await app.cell([0, 0]).boundingBox();
  expect(before.width).toBeGreaterThanOrEqual(28);
  await touch.drag({ x: 300, y: 300 }, { x: 200, y: 300 });
  expect((await app.cell([0, 0]).boundingBox()).x).toBeCloseTo(before.x - 100, 0);

  await touch.down({ x: 150, y: 300 }, { x: 250, y: 300 });
  await touch.move({ x: 100, y: 300 }, { x: 300, y: 300 });
  await touch.up();
  await expect
    .poll(async () => (await app.cell([0, 0]).boundingBox()).width)
    .toBeGreaterThan(before.width * 1.9);
  expect((await app.picture()).join('')).toMatch(/^#+$/);
});

test('turning the phone loses nothing', async ({ app, page }) => {
  await app.visitBoard('.*.', '...');
  await (await touchScreen(page)).tap(await app.centreOf([0, 0]));
  await page.setViewportSize({ width: 660, height: 340 });
  await app.shows('1##', '###');
  await expect(app.button('Flag mode')).toBeInViewport({ ratio: 1 });
  await app.isAccessible();
});
