import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from './support/app.ts';
import { ROOT, serve } from './support/command.ts';

const WINDOWS = process.platform === 'win32';
let folder;

// What the outer `npm test` exports would steer an inner npm, unlike a user's own shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, shell: WINDOWS && program === 'npm' }))
    .stdout;

test.describe.configure({ timeout: 240_000 });
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'surefoot-'))));
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

async function installsAndServes(source, app) {
  await run(folder, 'npm', 'install', '--global', '--prefix', folder, source);
  const command = WINDOWS
    ? [process.execPath, join(folder, 'node_modules/surefoot/dist/cli/main.js')]
    : [join(folder, 'bin/surefoot')];
  const server = await serve([], command);
  try {
    await app.page.goto(server.url);
    await expect(app.counter).toHaveText('12');
  } finally {
    await server.stop();
  }
}

test("the tarball gives the command, and a library that runs the docs' examples", async ({
  app,
}) => {
  const packed = await run(ROOT, 'npm', 'pack', '--json', '--pack-destination', folder);
  await installsAndServes(join(folder, JSON.parse(packed)[0].filename), app);

  const examples = [...readFileSync(join(ROOT, 'README.md'), 'utf8').matchAll(/```js\n(.*?)```/gs)];
  expect(examples.length).toBeGreaterThan(0);
  const script = join(folder, WINDOWS ? '' : 'lib', 'example.mjs');
  for (const [, example] of examples) {
    writeFileSync(script, example);
    const promised = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(
      ([, line]) => `${line}\n`,
    );
    expect(await run(folder, process.execPath, script)).toBe(promised.join(''));
  }
});

test('a git URL gives the command', async ({ app }) => {
  // A repository of the files as they are now, so that changes not yet committed are tested too.
  const repository = join(folder, 'repository');
  const files = await run(
    ROOT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  const git = (...args) =>
    run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'Test');
  await installsAndServes(`git+${pathToFileURL(repository)}`, app);
});

test('the lockfile names no download address', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
