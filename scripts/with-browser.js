// Runs the Playwright suite in a folder: `node scripts/with-browser.js e2e [filters and flags]`.

import { ensureBrowser, findFirefox, findShell, findWebKit } from './browser.js';
import { runNode } from './checkout.js';

const isChosen = Boolean(process.env.SUREFOOT_BROWSER);
process.env.SUREFOOT_BROWSER = ensureBrowser();
process.env.SUREFOOT_SHELL = (!isChosen && findShell()) || process.env.SUREFOOT_BROWSER;
process.env.SUREFOOT_FIREFOX ??= findFirefox() ?? '';
process.env.SUREFOOT_WEBKIT ??= findWebKit() ?? '';
runNode('node_modules/@playwright/test/cli.js', 'test', '--config', ...process.argv.slice(2));
