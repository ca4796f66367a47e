import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';

/** Builds the command afresh for a test file, so that it never runs a stale `dist`. */
export function builtCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
  const script = join(folder, 'cli', 'main.js');
  beforeAll(async () => {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const options = { configFile: 'vite.node.config.ts', mode: 'cli', logLevel: 'warn' };
    await build({ ...options, build: { outDir: join(folder, 'cli'), emptyOutDir: true } });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const run = (args, input) => {
    const options = { cwd: folder, input, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], options);
    return { status, stdout, stderr };
  };
  return { folder, script, run };
}
