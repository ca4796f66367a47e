import { appendFileSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import sirv from 'sirv';
import { App, expect, test } from './support/app.ts';
import { ROOT, serve, withServer } from './support/command.ts';

test.use({ serviceWorkers: 'allow' });

async function visitUntilCached(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('after one visit, all of it works with the server gone', async ({ app, page, context }) => {
  const server = await serve();
  await visitUntilCached(page, server.url);
  const cdp = await context.newCDPSession(page);
  expect((await cdp.send('Page.getAppManifest')).errors).toEqual([]);
  await server.stop();
  await cdp.send('Network.clearBrowserCache');
  await app.choose('Game', 'Scoreboard');
  await expect(app.front).toContainText('No scores yet');

  const response = await page.goto(`${server.url}?debug#new=9x9x10`);
  expect(response.fromServiceWorker()).toBe(true);
  await app.click([4, 4]);
  await page.goto(`${server.url}#position=3x2x1:01H01H`);
  await expect(app.front).toContainText('50%');
});

test('an update waits, and an open tab keeps its game and its screens', async ({
  app,
  page,
  context,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync(`${ROOT}dist/web`, folder, { recursive: true });
  await withServer(sirv(folder, { dev: true }), async (port) => {
    await visitUntilCached(page, `http://127.0.0.1:${port}/#new=30x16x99`);
    await app.click([5, 5]);
    const picture = await app.picture();

    appendFileSync(`${folder}/sw.js`, '\n// A later release.');
    rmSync(`${folder}/assets`, { recursive: true });
    writeFileSync(`${folder}/index.html`, 'A later release.');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);
    await app.choose('Game', 'Statistics');
    await expect(app.front).toContainText('Import recordings');
    await app.close();
    await app.resume.click();
    await app.shows(...picture);

    const second = new App(await context.newPage());
    await second.page.goto(`http://127.0.0.1:${port}/#new=9x9x10`);
    await expect(second.alert).toContainText('A new version is ready');
  });
});
