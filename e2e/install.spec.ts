import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { evfOf } from '../test/recording-files.ts';
import { SAMPLE } from '../test/sample-game.ts';
import { expect, test } from './support/app.ts';
import { ROOT, serve } from './support/command.ts';

const WINDOWS = process.platform === 'win32';
let folder;

// What the outer `npm test` exports would steer an inner npm or Node, unlike a user's own shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(FORCE_COLOR|npm_(?!config_(registry|cache)$))/.test(name),
  ),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, shell: WINDOWS && program === 'npm' }))
    .stdout;

/** This compiles only if the types are there, and refuse it. */
const WRONG_CALL = '// @ts-expect-error\ngame.open(3);\n';

function examplesIn(...pages) {
  const text = pages.map((page) => readFileSync(join(ROOT, page), 'utf8')).join('');
  return [...text.matchAll(/```js\n(.*?)```/gs)].map(([, example]) => example);
}

test.describe.configure({ timeout: 240_000 });
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'surefoot-'))));
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

async function installsAndServes(source, app) {
  await run(folder, 'npm', 'install', '--global', '--prefix', folder, source);
  const command = WINDOWS
    ? [process.execPath, join(folder, 'node_modules/surefoot/dist/cli/main.js')]
    : [join(folder, 'bin/surefoot')];
  // The threads of simulate start from files of their own, which the package must have too.
  const flags = 'simulate --board 9x9x10 --games 4 --threads 2 --json'.split(' ');
  expect(JSON.parse(await run(folder, ...command, ...flags)).games).toBe(4);
  const server = await serve([], command);
  try {
    await app.page.goto(server.url);
    await expect(app.counter).toHaveText('12');
  } finally {
    await server.stop();
  }
}

test("the tarball gives the command, and a typed library that runs the docs' examples", async ({
  app,
}) => {
  const packed = await run(ROOT, 'npm', 'pack', '--json', '--pack-destination', folder);
  await installsAndServes(join(folder, JSON.parse(packed)[0].filename), app);

  // From here, the installed package is found as a project's own would be.
  const project = join(folder, WINDOWS ? '' : 'lib');
  writeFileSync(join(project, 'game.evf'), evfOf(SAMPLE));
  for (const example of examplesIn('README.md', 'docs/library.md')) {
    writeFileSync(join(project, 'example.mjs'), example);
    const promised = [...example.matchAll(/console\.log.*\/\/ (.*)\n/g)];
    const printed = await run(project, process.execPath, 'example.mjs');
    expect(printed).toContain(promised.map(([, line]) => `${line}\n`).join(''));
  }

  writeFileSync(join(project, 'bot.mts'), examplesIn('README.md')[0] + WRONG_CALL);
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
  await run(
    project,
    process.execPath,
    compiler,
    '--strict',
    '--module',
    'nodenext',
    '--noEmit',
    'bot.mts',
  );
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
