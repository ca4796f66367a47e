// The first release, built from the repository's history, is replaced under a browser that uses it.

import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import sirv from 'sirv';
import { App, expect, test } from './support/app.ts';
import { ROOT, withServer } from './support/command.ts';
import { beginGame, dumpDatabase, openAll, winGame } from './support/database.ts';
import { historyRows } from './support/history.ts';

const RELEASE = 'c6adf98';

test.use({ serviceWorkers: 'allow' });

function buildRelease(folder) {
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  execSync('npm ci --ignore-scripts --prefer-offline --no-audit --prefix .', { cwd: folder });
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: folder });
  return `${folder}/dist/web`;
}

const versionIn = async (page) => (await dumpDatabase(page)).version;
const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);

test('release 1.0 upgrades whole, with its service worker and a tab open', async ({
  browser,
}, testInfo) => {
  const hasHistory = spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: ROOT }).status === 0;
  test.skip(!hasHistory, 'This clone does not reach back to the release.');
  test.setTimeout(300_000);
  let site = sirv(buildRelease(testInfo.outputPath('release')), { dev: true });

  await withServer(
    (request, response) => site(request, response),
    async (port) => {
      const context = await browser.newContext({ baseURL: `http://127.0.0.1:${port}/` });
      const old = new App(await context.newPage());
      await old.visit();
      await old.page.waitForFunction(() => navigator.serviceWorker.controller);
      await old.drop({ 'backup.jsonl': readFileSync(`${ROOT}test/samples/backup-1.jsonl`) });
      await expect(old.front).toContainText('Added');
      await old.page.keyboard.press('Escape');
      await winGame(old);
      const { safe } = await beginGame(old);
      const picture = await old.picture();

      await test.step('the old tab plays on, while the new version waits', async () => {
        site = sirv(`${ROOT}dist/web`, { dev: true });
        await old.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
        await expect.poll(() => old.page.evaluate(isWaiting)).toBe(true);
        await old.page.reload();
        await old.resume.click();
        await old.shows(...picture);
        await old.page.keyboard.press('p');
        expect(await versionIn(old.page)).toBe(1);
      });
      const before = (await dumpDatabase(old.page)).stores;

      await test.step('a hard reload in another tab upgrades the database under it', async () => {
        const fresh = await context.newPage();
        const cdp = await context.newCDPSession(fresh);
        await cdp.send('Network.enable');
        await cdp.send('Network.setBypassServiceWorker', { bypass: true });
        await new App(fresh).visit('#/progress');
        expect(await versionIn(fresh)).toBe(2);
        await expect(old.page.locator('body')).toContainText('from a newer Surefoot');
        await Promise.all([fresh.close(), old.page.close()]);
      });

      await test.step('with the old tab closed, all of it is there, even offline', async () => {
        site = (_, response) => response.destroy();
        let app;
        await expect(async () => {
          await app?.page.close();
          app = new App(await context.newPage());
          await app.visit();
          await expect(app.page.getByRole('link', { name: 'Learn' })).toBeVisible({
            timeout: 1000,
          });
        }).toPass();
        const { records, players } = (await dumpDatabase(app.page)).stores;
        expect({ records, players }).toEqual({ records: before.records, players: before.players });
        await app.resume.click();
        await app.shows(...picture);
        await openAll(app, safe);
        await expect(app.status).toContainText('You won');
        await expect
          .poll(async () => (await historyRows(app)).map(([, , result]) => result).slice(0, 3))
          .toEqual(['won', 'won', 'abandoned']);
      });
      await context.close();
    },
  );
});
