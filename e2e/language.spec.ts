import { PSEUDO_LANGUAGE } from '../scripts/pseudo-language.js';
import { expect, test } from './support/app.ts';
import { tour } from './support/tour.ts';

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

test('a right-to-left language mirrors the page, but not the board', async ({ app, page }) => {
  await page.goto(`./?lang=${PSEUDO_LANGUAGE}`);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(page.locator('html')).toHaveAttribute('lang', PSEUDO_LANGUAGE);
  const board = app.boardNamed(/./);
  const [first, last] = [await board.centreOf([0, 0]), await board.centreOf([9, 0])];
  expect(first.x).toBeLessThan(last.x);
  expect((await page.locator('.panel').boundingBox()).x).toBeLessThan(first.x);
});

test('a language that there is not gives English', async ({ app, page }) => {
  await app.visit('?lang=xx');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});
