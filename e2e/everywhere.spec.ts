import { expect, PHONE, test } from './support/app.ts';
import { tour } from './support/tour.ts';
import { troubles } from './support/troubles.ts';

const CONDITIONS = {
  'at 320 pixels wide': { viewport: { width: 320, height: 520 }, hasTouch: true, isMobile: true },
  // A window of 1280x650 has this many CSS pixels at that zoom.
  'at 200% zoom, in forced colours': {
    viewport: { width: 640, height: 325 },
    deviceScaleFactor: 2,
    forcedColors: 'active',
  },
  // It has the longest words.
  'in German, on a phone': { ...PHONE, deviceScaleFactor: 1, locale: 'de' },
};

test('in forced colours, the board is drawn in them', async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await app.visitBoard('.*.');
  await app.click([0, 0]);
  await app.drawing();
  const reds = await page.locator('.board canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return [...new Set(data.filter((_, at) => at % 4 === 0))];
  });
  expect(reds).toEqual(expect.arrayContaining([0, 255]));
});

for (const [name, options] of Object.entries(CONDITIONS)) {
  test.describe(() => {
    test.use({ ...options, reducedMotion: 'reduce' });

    test(`every screen works ${name}, with reduced motion`, async ({ app, page }) => {
      test.slow();
      for await (const screen of tour(app, options.locale)) {
        // For a moment, a result takes no taps.
        await expect
          .configure({ soft: true })
          .poll(() => page.evaluate(troubles), { message: screen, timeout: 4000 })
          .toEqual([]);
      }
    });
  });
}
