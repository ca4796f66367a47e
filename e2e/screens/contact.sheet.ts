// Puts every screen, on a phone and a laptop, light and dark, on one sheet: `npm run screens`.
// SUREFOOT_LANGUAGE chooses the language.

import { mkdir, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { App, PHONE, test } from '../support/app.ts';
import { tour } from '../support/tour.ts';

const FOLDER = 'test-results/screens';
const DEVICES = {
  phone: { ...PHONE, deviceScaleFactor: 1 },
  laptop: { viewport: { width: 1366, height: 680 } },
};

async function photograph(browser, baseURL, device, colorScheme) {
  const context = await browser.newContext({ ...DEVICES[device], colorScheme, baseURL });
  const app = new App(await context.newPage());
  const shots = [];
  for await (const name of tour(app, process.env.SUREFOOT_LANGUAGE)) {
    const file = `${device}-${colorScheme}-${String(shots.length).padStart(2, '0')}.png`;
    await app.page.screenshot({ path: `${FOLDER}/${file}`, animations: 'disabled' });
    shots.push({ name, file });
  }
  await context.close();
  return shots;
}

test('the contact sheet', async ({ browser, baseURL, page }) => {
  await mkdir(FOLDER, { recursive: true });
  const columns = [];
  for (const device of Object.keys(DEVICES)) {
    const schemes = ['light', 'dark'].map((scheme) => photograph(browser, baseURL, device, scheme));
    columns.push(...(await Promise.all(schemes)));
  }
  const rows = columns[0].map(({ name }, row) => {
    const pictures = columns.map((shots) => `<img src="${shots[row].file}" height="330">`);
    return `<h3>${name}</h3><div>${pictures.join(' ')}</div>`;
  });
  await writeFile(
    `${FOLDER}/index.html`,
    `<body style="background: #888; font-family: sans-serif; white-space: nowrap">${rows.join('')}`,
  );
  await page.goto(pathToFileURL(`${FOLDER}/index.html`).href);
  await page.screenshot({ path: `${FOLDER}/sheet.png`, fullPage: true });
  console.log(`The sheet is ${FOLDER}/sheet.png, and index.html beside it has the same.`);
});
