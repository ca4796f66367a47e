// Firefox and WebKit as a system installs them. Playwright drives only builds of its own, so each
// has a driver here, with the few calls that the journeys need.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { Builder, Button } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const [WIDTH, HEIGHT] = [1366, 860];

async function launchFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: null,
    args: [`--width=${WIDTH}`, `--height=${HEIGHT}`],
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (run, ...values) => page.evaluate(run, ...values),
    click: ([x, y], button) => page.mouse.click(x, y, { button }),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function launchWebKit(driverPath) {
  const port = await findFreePort();
  const display = ['--auto-servernum', `--server-args=-screen 0 ${WIDTH}x${HEIGHT}x24`];
  const server = spawn('xvfb-run', [...display, driverPath, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const exited = once(server, 'exit');
  const stop = () => (process.kill(-server.pid), exited);
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const capabilities = { browserName: 'MiniBrowser' };
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: WIDTH, height: HEIGHT });
    return {
      goto: (address) => driver.get(address),
      reload: () => driver.navigate().refresh(),
      evaluate: async (run, ...values) => (await driver.executeScript(run, ...values)) ?? undefined,
      click([x, y], name) {
        const button = name === 'right' ? Button.RIGHT : Button.LEFT;
        return driver.actions().move({ x, y, duration: 0 }).press(button).release(button).perform();
      },
      type: (text) => driver.actions().sendKeys(text).perform(),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** A `path` is empty where the engine is not installed. */
export const ENGINES = {
  Firefox: { path: process.env.SUREFOOT_FIREFOX, launch: launchFirefox },
  WebKit: { path: process.env.SUREFOOT_WEBKIT, launch: launchWebKit },
};
