// npm runs this after `npm install` in a checkout, before `npm pack`, and to install from git.

import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build, install, noteInstalled, ROOT } from './checkout.js';

/**
 * To prepare a git dependency, npm runs an inner install in a temporary clone. Under `--global`
 * that install links the global package to the clone, which npm then deletes: it reports success
 * and leaves no command. An empty folder in the link's place lets npm unpack the real package.
 */
function undoGlobalLink() {
  const { npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
  if (global !== 'true' || !prefix || !process.env._PACOTE_NO_PREPARE_) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'surefoot');
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (!existsSync(link) || realpathSync(link) !== realpathSync(ROOT)) return;
  unlinkSync(link);
  mkdirSync(link);
}

const justInstalled = ['install', 'ci'].includes(process.env.npm_command ?? '');
if (justInstalled && existsSync(join(ROOT, 'node_modules', 'vite'))) noteInstalled();
else install();
build();
undoGlobalLink();
