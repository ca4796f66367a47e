import { expect, test } from './support/app.ts';
import { tour } from './support/tour.ts';

/** Runs in the page. Lists what a player cannot get to, or would have to scroll sideways for. */
function troubles() {
  const screen = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const scrollers = [
    document.documentElement,
    ...screen.querySelectorAll('.dialog-body, .screen, .panel'),
  ];
  const found = scrollers
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map(({ className }) => `${className || 'the page'} scrolls sideways`);

  const menu = screen.querySelector('[role=menu]');
  for (const control of (menu ?? screen).querySelectorAll('button, select, input[type=text], a')) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    control.scrollIntoView({ block: 'center', inline: 'nearest' });
    const { x, y, width, height } = control.getClientRects()[0];
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(top)) {
      found.push(`${control.ariaLabel ?? control.textContent} is out of reach`);
    }
  }
  return [
    ...found,
    ...document.getAnimations().map(({ animationName }) => `${animationName} runs`),
  ];
}

const CONDITIONS = {
  '320 pixels wide': { viewport: { width: 320, height: 520 }, hasTouch: true, isMobile: true },
  // A window of 1280x650 has this many CSS pixels at that zoom.
  '200% zoom, in forced colours': {
    viewport: { width: 640, height: 325 },
    deviceScaleFactor: 2,
    forcedColors: 'active',
  },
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

    test(`every screen works at ${name}, with reduced motion`, async ({ app, page }) => {
      test.slow();
      for await (const screen of tour(app)) {
        // For a moment, a result takes no taps.
        await expect
          .configure({ soft: true })
          .poll(() => page.evaluate(troubles), { message: screen, timeout: 4000 })
          .toEqual([]);
      }
    });
  });
}
