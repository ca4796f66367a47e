import puppeteer from 'puppeteer-core';
import { expect, test } from './support/app.ts';

// Playwright keeps every page visible, so only Puppeteer can hide one.
test('hiding the tab pauses the game', async ({ server }) => {
  const browser = await puppeteer.launch({
    executablePath: process.env.SUREFOOT_BROWSER,
    args: ['--disable-component-update', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}#new=30x16x99`);
    await (await page.waitForSelector('[role=gridcell]')).click();
    await (await browser.newPage()).bringToFront();
    await expect
      .poll(() => page.$eval('[role=gridcell]', (cell) => cell.ariaLabel))
      .toMatch(/^paused/);
  } finally {
    await browser.close();
  }
});
