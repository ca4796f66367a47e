import { expect, test } from './support/app.ts';
import { tour } from './support/tour.ts';

test('axe finds nothing on any screen', async ({ app }) => {
  test.setTimeout(300_000);
  for await (const screen of tour(app)) await app.isAccessible(screen);
});

// The screens share their tokens, so a few show any look's colours.
for (const look of ['dark', 'Classic']) {
  test(`axe finds nothing in the ${look} look`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme: 'dark' });
    await app.visitBoard('.*.', '...');
    if (look === 'Classic') await app.set('Classic');
    await app.click([0, 0]);
    await app.isAccessible();
    await app.click([1, 0]);
    await expect(app.result).toContainText('Avoidable');
    await app.isAccessible();
    await app.button('Review').click();
    await app.button('Try again from here').waitFor();
    await app.isAccessible();
    await app.choose('Game', 'Settings');
    await app.isAccessible();
  });
}

for (const [size, last, width, height] of [
  ['30x16x99', [29, 15], 1366, 650],
  ['60x30x300', [59, 29], 1920, 950],
]) {
  test(`${size} fits ${width}x${height} without scrolling`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.visit(`#new=${size}`);
    await expect(app.cell([0, 0])).toBeInViewport({ ratio: 0.99 });
    await expect(app.cell(last)).toBeInViewport({ ratio: 0.99 });
    expect((await app.cell(last).boundingBox()).width).toBeGreaterThanOrEqual(24);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  });
}

test.describe('at a pixel ratio of 1.25', () => {
  test.use({ deviceScaleFactor: 1.25 });

  test('cells are whole device pixels, and the canvas is not stretched', async ({ app, page }) => {
    await app.visit('#new=30x16x99');
    await app.drawing();
    const [pixels, shown] = await page
      .locator('.board canvas')
      .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
    expect(pixels % 30).toBe(0);
    expect(shown * 1.25).toBeCloseTo(pixels, 1);
  });
});

test('a large board scrolls and zooms, and a click still finds its cell', async ({ app, page }) => {
  await app.visit('#new=40x50x300');
  await app.hover([5, 5]);
  await page.mouse.wheel(0, 2000);
  await expect(app.cell([20, 49])).toBeInViewport();
  await app.button('Zoom in').click();
  await app.flag([20, 35]);
  await expect(app.cell([20, 35])).toHaveAccessibleName(/^flag/);
  await app.button('Fit the whole board').click();
  await expect(app.cell([0, 0])).toBeInViewport();
  await expect(app.cell([39, 49])).toBeInViewport();
});

test('reduced motion shows no explosion', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.visitBoard('.*.');
  await app.click([1, 0]);
  await expect(app.status).toContainText('You lost');
  expect(await page.locator('.explosion').isVisible()).toBe(false);
});

test('the Device setting changes the wording of the help', async ({ app }) => {
  await app.visit();
  await app.set('Trackpad');
  await expect(app.page.getByRole('region', { name: 'Tips' })).toContainText('Two-finger click');
});
