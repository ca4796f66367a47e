import { languageCodes } from '../scripts/catalogues.js';
import { PSEUDO_LANGUAGE } from '../scripts/pseudo-language.js';
import { expect, test } from './support/app.ts';
import { serve } from './support/command.ts';
import { FIRST_LOAD_BUDGET, firstLoadBytes } from './support/first-load.ts';
import { tour } from './support/tour.ts';
import { wordsIn } from './support/words.ts';

/** Runs in the page. Lists the texts, shown or spoken, that hold a word in plain Latin letters. */
function escapedTexts() {
  const texts = [document.title];
  const spoken = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'title',
    'alt',
    'placeholder',
  ];
  for (const element of document.body.querySelectorAll(':not([translate=no], [translate=no] *)')) {
    texts.push(...spoken.map((name) => element.getAttribute(name) ?? ''));
    for (const node of element.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) texts.push(node.textContent);
    }
  }
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(text)))];
}

test('every word on every screen comes from the catalogue', async ({ app, page }) => {
  test.slow();
  for await (const screen of tour(app, PSEUDO_LANGUAGE))
    expect.soft(await page.evaluate(escapedTexts), screen).toEqual([]);
});

test('Arabic mirrors the page, but not the board', async ({ app, page }) => {
  await page.goto('./?lang=ar');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  const board = app.boardNamed(/./);
  const [first, last] = [await board.centreOf([0, 0]), await board.centreOf([9, 0])];
  expect(first.x).toBeLessThan(last.x);
  expect((await page.locator('.panel').boundingBox()).x).toBeLessThan(first.x);
});

test('a language that there is not gives English', async ({ app, page }) => {
  await app.visit('?lang=xx');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

for (const code of languageCodes()) {
  test(`the first move needs at most 70 kB, and no language but ${code}`, async ({ app, page }) => {
    const fetched = new Set();
    page.on('request', (request) => fetched.add(/\/words\/([^/]+)/.exec(request.url())?.[1]));
    expect(await firstLoadBytes(app, code)).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
    expect([...fetched].filter(Boolean)).toEqual([code]);
    await expect(page.getByRole('grid')).toHaveAccessibleName(wordsIn(code)('board.name'));
  });
}

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });
  const say = wordsIn('de');

  async function choose(app, name) {
    await app.visit('#/settings');
    await app.page.locator('[aria-describedby=language]').click();
    await app.page.getByRole('dialog').getByRole('button', { name }).click();
  }

  test('Settings overrides the browser, and the address overrides both', async ({ app, page }) => {
    const html = page.locator('html');
    await choose(app, '日本語');
    await expect(html).toHaveAttribute('lang', 'ja');
    await app.visit('?lang=fr#/learn');
    await expect(html).toHaveAttribute('lang', 'fr');
    await app.visit('#/learn');
    await expect(html).toHaveAttribute('lang', 'ja');
    await choose(app, 'Deutsch');
    await expect(html).toHaveAttribute('lang', 'de');
  });

  test('a game under way outlasts a change of language', async ({ app, page }) => {
    const german = app.boardNamed(say('board.name'));
    await german.visitBoard('.*.', '...');
    await german.click([0, 0]);
    await choose(app, 'English');
    await app.goTo('Play');
    await app.resume.click();
    await app.shows('1##', '###');
    await expect(page).toHaveTitle(/Minesweeper/);
  });

  test('a time has a decimal comma on the page, and a point in a file', async ({ app, page }) => {
    const german = app.boardNamed(say('board.name'));
    await german.visit('#new=3x3x0');
    await german.click([0, 0]);
    await expect(page.getByRole('region', { name: say('result.name') })).toContainText(/0,\d{3}/);
    await app.visit('#/progress/history');
    const csv = await app.download(() => app.button(/CSV/).click());
    expect(csv).toContain(',won,');
    expect(csv).not.toMatch(/"\d+,\d+"/);
  });

  test.describe(() => {
    test.use({ serviceWorkers: 'allow' });

    test('German works offline, and an unused language gives way', async ({
      app,
      page,
      context,
    }) => {
      const server = await serve();
      await page.goto(server.url);
      const keptWords = () =>
        page.evaluate(async () => {
          const kept = await (await caches.open(new URL('words/', location.href).href)).keys();
          return kept.map(({ url }) => url.split('/').at(-2));
        });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await expect.poll(keptWords).toEqual(['de', 'de']);
      await server.stop();
      await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

      await page.goto(`${server.url}?offline#/settings`);
      await expect(app.front).toContainText(say('settings.language'));
      await page.locator('[aria-describedby=language]').click();
      await app.button('日本語').click();
      await expect(app.front).toContainText(say('settings.language.offline'));
      await page.goto(`${server.url}?lang=ko#/settings`);
      await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    });
  });
});
