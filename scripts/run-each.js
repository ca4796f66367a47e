// Runs npm scripts in turn, so that one missed limit hides no later figure: `run-each.js NAME...`.

import { spawnSync } from 'node:child_process';
import { fail } from './checkout.js';

const npm = process.env.npm_execpath ?? fail('Run this through npm, such as `npm run bench`.');
for (const name of process.argv.slice(2)) {
  const { status } = spawnSync(process.execPath, [npm, 'run', name], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
