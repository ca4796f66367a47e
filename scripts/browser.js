// Finds the browsers for the tests. Chromium is installed if it is missing. The others are optional.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { fail, ROOT } from './checkout.js';

const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const MAC_APPS = ['Google Chrome', 'Chromium'].map((app) => `${app}.app/Contents/MacOS/${app}`);
const WINDOWS_APPS = ['Google/Chrome', 'Chromium'].map((app) => `${app}/Application/chrome.exe`);

/**
 * @param {(string | undefined)[]} folders
 * @param {string[]} names
 */
function paths(folders, names) {
  return folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []));
}

function findInstalled() {
  return [
    ...paths(PATH.split(delimiter), COMMANDS),
    ...paths(['/Applications', join(homedir(), 'Applications')], MAC_APPS),
    ...paths([PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/**
 * @param {string} command
 * @param {string[]} args
 */
function attempt(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, args, { cwd: ROOT, env, stdio: 'inherit' });
}

function isRootOnDebian() {
  // Ubuntu has this file too, but its package is only a stub for a snap.
  const debian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  return debian && process.getuid?.() === 0;
}

function installBrowser() {
  if (isRootOnDebian()) {
    console.error("No Chrome or Chromium was found. Installing Debian's chromium package…");
    attempt('apt-get', 'update', '-qq');
    attempt(
      'apt-get',
      'install',
      '-qq',
      '--yes',
      '--no-install-recommends',
      'chromium',
      'chromium-headless-shell',
      'fonts-liberation',
    );
  } else {
    console.error("No Chrome or Chromium was found. Installing Playwright's Chromium…");
    attempt(
      process.execPath,
      'node_modules/@playwright/test/cli.js',
      'install',
      '--no-shell',
      'chromium',
    );
  }
  return findInstalled();
}

/** @returns {string} the path of the browser's executable */
export function ensureBrowser() {
  const chosen = process.env.SUREFOOT_BROWSER;
  if (chosen) {
    return existsSync(chosen)
      ? chosen
      : fail(`SUREFOOT_BROWSER names ${chosen}, which does not exist.`);
  }
  return (
    findInstalled() ??
    installBrowser() ??
    fail(
      'The browser tests need Google Chrome or Chromium. Install one, or set SUREFOOT_BROWSER to its path.',
    )
  );
}

/** Chromium with no window to draw, in which a short test takes half the time. */
export function findShell() {
  return paths(PATH.split(delimiter), ['chromium-headless-shell']).find((path) => existsSync(path));
}

export function findFirefox() {
  return [
    ...paths(PATH.split(delimiter), ['firefox-esr', 'firefox']),
    ...paths(['/Applications'], ['Firefox.app/Contents/MacOS/firefox']),
    ...paths([PROGRAMFILES], ['Mozilla Firefox/firefox.exe']),
  ].find((path) => existsSync(path));
}

/** The WebDriver of WebKitGTK, which also needs `xvfb-run`. */
export function findWebKit() {
  const [driver, display] = ['WebKitWebDriver', 'xvfb-run'].map((name) =>
    paths(PATH.split(delimiter), [name]).find((path) => existsSync(path)),
  );
  return display && driver;
}
