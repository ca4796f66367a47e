// The main journeys. Playwright drives only its own build of Firefox, so these use Puppeteer.

import puppeteer from 'puppeteer-core';
import { makeLink } from '../src/formats/link.ts';
import { layoutOf } from '../test/boards.ts';
import { expect, test } from './support/app.ts';
import { serve } from './support/command.ts';

const executablePath = process.env.SUREFOOT_FIREFOX;
const BOARD = makeLink({
  kind: 'board',
  layout: layoutOf('.....', '.....', '.*.*.', '.....', '*...*'),
});

test.skip(!executablePath, 'Firefox is not installed.');

/** Puppeteer's own waiting needs `eval`, which the page's policy forbids. */
function controlsOf(page) {
  const cell = ([x, y]) => `[aria-rowindex="${y + 1}"] [aria-colindex="${x + 1}"]`;
  const find = (selector, start = '') =>
    page.evaluate(
      (selector, start) => {
        const found = [...document.querySelectorAll(selector)].find(({ textContent }) =>
          textContent.trim().startsWith(start),
        );
        if (!found) return undefined;
        const { x, y, width, height } = found.getBoundingClientRect();
        const centre = [x + width / 2, y + height / 2].map(Math.round);
        return { centre, label: found.ariaLabel, text: found.textContent };
      },
      selector,
      start,
    );
  const eventually = (read) => expect.poll(read, { timeout: 15_000 });
  const clickOn = async (selector, start, options) => {
    await eventually(() => find(selector, start)).toBeDefined();
    await page.mouse.click(...(await find(selector, start)).centre, options);
  };
  return {
    press: (text) => clickOn('button', text),
    follow: (text) => clickOn('a', text),
    click: (point, options) => clickOn(cell(point), '', options),
    labelOf: (point) => eventually(async () => (await find(cell(point)))?.label ?? ''),
    textOf: (selector) => eventually(async () => (await find(selector))?.text ?? ''),
  };
}

test('in Firefox, a game is played, resumed, hinted and reviewed, and then offline', async () => {
  test.slow();
  const server = await serve();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: null,
    args: ['--width=1366', '--height=860'],
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const { press, follow, click, labelOf, textOf } = controlsOf(page);

    await test.step('play', async () => {
      await page.goto(server.url + BOARD);
      await click([0, 0]);
      await click([1, 2], { button: 'right' });
      await click([0, 1]);
      await labelOf([0, 2]).toMatch(/^1/);
    });

    await test.step('resume', async () => {
      await textOf('[role=timer]').toMatch(/^[1-9]/);
      await page.reload();
      await press('Resume');
      await labelOf([0, 2]).toMatch(/^1/);
      await labelOf([1, 2]).toMatch(/^flag/);
    });

    await test.step('hint', async () => {
      await page.keyboard.press('h');
      await textOf('section[aria-label=Hint]').toContain('There is a safe cell');
    });

    await test.step('review', async () => {
      await click([4, 4]);
      await textOf('[aria-label=Result]').toContain('You did not have to guess');
      await press('Show the proof');
      await textOf('main.screen').toContain('Needless guess');
    });

    await test.step('offline', async () => {
      await page.evaluate(async () => void (await navigator.serviceWorker.ready));
      await server.stop();
      await page.goto(`${server.url}?offline#new=9x9x10&deal=no-guess`);
      await click([4, 4]);
      await labelOf([4, 4]).toMatch(/^empty/);
      await follow('Progress');
      await textOf('main.screen').toContain('Import recordings');
    });
    expect(errors).toEqual([]);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
});
