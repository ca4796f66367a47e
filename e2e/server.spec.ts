import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { promisify } from 'node:util';
import sirv from 'sirv';
import { expect, test } from './support/app.ts';
import { BUILT_COMMAND, ROOT, serve, withServer } from './support/command.ts';

const [node, script] = BUILT_COMMAND;
const surefoot = (...args) =>
  promisify(execFile)(node, [script, '--no-open', ...args]).catch((failure) => failure);

test('it listens on loopback, and Ctrl+C stops it with a page still open', async ({ page }) => {
  const server = await serve();
  expect(server.url).toContain('127.0.0.1');
  await page.goto(server.url);
  expect(await server.stop('SIGINT')).toBe(0);
});

test('it serves only the built app', async ({ server }) => {
  for (const path of [
    '/package.json',
    '/../cli/main.js',
    '/%2e%2e/cli/main.js',
    '/assets/',
    '/%',
  ]) {
    const [response] = await once(get({ host: '127.0.0.1', port: server.port, path }), 'response');
    expect([path, response.resume().statusCode]).toEqual([path, 404]);
  }
});

test('on a taken port it joins a Surefoot, and stops for anything else', async ({ server }) => {
  expect((await surefoot('--port', server.port)).stdout).toContain(
    `already running at ${server.url}`,
  );
  await withServer(
    (_, response) => response.end(),
    async (port) => {
      const { code, stderr } = await surefoot('--port', String(port));
      expect([code, stderr]).toEqual([1, expect.stringMatching(/--port.*saved games/)]);
    },
  );
});

test('a bad flag gets one message and no stack trace', async () => {
  for (const [args, cause] of [
    [['--prot', '1'], "unknown option '--prot'"],
    [['--port', 'eighty'], '0 to 65535'],
  ]) {
    const { code, stderr } = await surefoot(...args);
    expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test('the same files work from a sub-path of a static host', async ({ app, page }) => {
  const files = sirv(`${ROOT}dist/web`);
  const underSubPath = (request, response) => {
    request.url = request.url.startsWith('/games/mines/') ? request.url.slice(12) : '/missing';
    files(request, response);
  };
  await withServer(underSubPath, async (port) => {
    await page.goto(`http://127.0.0.1:${port}/games/mines/#new=9x9x10`);
    await expect(app.counter).toHaveText('10');
    await app.choose('Help', 'About');
    await expect(app.front).toContainText('Version');
  });
});

test('the policy stops inline code and other origins, even on a static host', async ({ page }) => {
  await withServer(sirv(`${ROOT}dist/web`), async (port) => {
    await page.goto(`http://127.0.0.1:${port}/`);
    const broken = await page.evaluate(async () => {
      const rules = new Set();
      const all = new Promise((resolve) =>
        addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
          if (rules.add(effectiveDirective).size === 3) resolve();
        }),
      );
      document.head.append(
        document.createRange().createContextualFragment('<script>0</script><style>a{}</style>'),
      );
      // The same server, under a name that makes it another origin.
      fetch(`http://localhost:${location.port}/`).catch(() => undefined);
      await all;
      return [...rules].sort();
    });
    expect(broken).toEqual(['connect-src', 'script-src-elem', 'style-src-elem']);
  });
});
