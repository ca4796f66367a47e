import { expect, PHONE, test } from './support/app.ts';
import { EXPERT_LINK, winningMoves } from './support/expert.ts';
import { touchScreen } from './support/touch.ts';

test.use(PHONE);

test('the first launch points a newcomer to the rules', async ({ app }) => {
  await app.visit();
  await expect(app.button('Learn the rules')).toBeInViewport();
});

test('Expert can be won by touch', async ({ app, page }) => {
  test.slow();
  await app.visit(EXPERT_LINK);
  await app.button('Turn the board upright').tap();
  await app.button('Fit the whole board').tap();
  const touch = await touchScreen(page);
  const toggle = await app.button('Flag mode').boundingBox();
  const { x, y, width } = await app.cell([0, 0]).boundingBox();
  let flagging = false;
  for (const { kind, point } of winningMoves()) {
    if (kind !== 'chord' && flagging !== (kind === 'mark')) {
      await page.touchscreen.tap(toggle.x + 40, toggle.y + 20);
      flagging = !flagging;
    }
    await touch.tap({ x: x + (point[1] + 0.5) * width, y: y + (point[0] + 0.5) * width });
  }
  await expect(app.status).toContainText('You won');
  await expect(app.button('Play again')).toBeInViewport();
});

test('a hold flags before the finger lifts, and the toggle swaps it with a tap', async ({
  app,
  page,
}) => {
  await app.visitBoard('.*.', '...');
  const touch = await touchScreen(page);
  await touch.down(await app.centreOf([1, 0]));
  await app.shows('#F#', '###');
  await touch.up();
  await app.button('Flag mode').tap();
  await touch.down(await app.centreOf([0, 0]));
  await app.shows('1F#', '###');
  await touch.up();
  await touch.tap(await app.centreOf([0, 0]));
  await app.shows('1F#', '11#');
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
