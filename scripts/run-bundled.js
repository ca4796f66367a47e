// Bundles a TypeScript file as the command is bundled, and runs it: `run-bundled.js FILE [ARGUMENT...]`.

import { spawnSync } from 'node:child_process';
import { join, parse } from 'node:path';
import { build } from 'vite';

const [entry = '', ...args] = process.argv.slice(2);
const { dir, name } = parse(entry);
const outDir = join('test-results', dir, name);

await build({
  configFile: 'vite.node.config.ts',
  mode: 'cli',
  logLevel: 'warn',
  // The canvas that draws test pictures is native code, which cannot be bundled.
  ssr: { external: ['@napi-rs/canvas'] },
  build: { ssr: entry, outDir },
});
const command = ['--expose-gc', join(outDir, `${name}.js`), ...args];
process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
