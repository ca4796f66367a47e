import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { makeLink } from '../../src/formats/link.ts';
import { layoutOf } from '../../test/boards.ts';
import { serve } from './command.ts';

export { expect };

export const PHONE = {
  viewport: { width: 390, height: 660 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

const SYMBOLS = {
  empty: '0',
  hidden: '#',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: '!',
  'wrong flag': 'X',
  paused: '-',
};

/** What is a screen, and so is reached by its address. */
const ADDRESSES = {
  Scoreboard: '#/progress/scores',
  Statistics: '#/progress',
  History: '#/progress/history',
  'Practise my mistakes': '#/learn/mistakes',
  'Analysis board': '#/analysis',
  'Daily board': '#/daily',
};

/** The page, through nothing but its public contract. Cells are `[x, y]`, as shown. */
export class App {
  constructor(page) {
    this.page = page;
    this.grid = page.getByRole('grid', { name: 'Minefield' });
    this.face = page.getByRole('button', { name: /^New game/ });
    this.counter = page.getByLabel('Mines left');
    this.timer = page.getByRole('timer');
    this.status = page.getByRole('status');
    this.alert = page.getByRole('alert');
    /** What is in front of the game: the topmost dialog, or else a screen other than Play. */
    this.front = page.locator('main.screen, dialog[open]').last();
    this.result = page.getByRole('region', { name: 'Result' });
    this.resume = page.getByRole('button', { name: /^Resume/ });
  }

  async visit(path = '') {
    await this.page.goto(`./${path}`);
    await this.grid.or(this.front).first().waitFor();
    await this.page.waitForFunction(() => /^(#\/|$)/.test(location.hash));
  }

  /** Opens a layout drawn as rows of `*` and `.`. */
  async visitBoard(...rows) {
    await this.visit(makeLink({ kind: 'board', layout: layoutOf(...rows) }));
  }

  /** The same page, with another of its boards as the grid. */
  boardNamed(name) {
    return Object.assign(new App(this.page), { grid: this.page.getByRole('grid', { name }) });
  }

  cell([x, y]) {
    return this.grid.locator(`[aria-rowindex="${y + 1}"] [aria-colindex="${x + 1}"]`);
  }

  async centreOf(point) {
    const { x, y, width, height } = await this.cell(point).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async hover(point) {
    const { x, y } = await this.centreOf(point);
    await this.page.mouse.move(x, y);
  }

  async click(point, options = {}) {
    const { x, y } = await this.centreOf(point);
    await this.page.mouse.click(x, y, options);
  }

  flag(point) {
    return this.click(point, { button: 'right' });
  }

  /** The board as rows of symbols, as `pictureOf` draws them. */
  async picture() {
    const rows = await this.grid.evaluate((grid) =>
      [...grid.children].map((row) =>
        [...row.children].map((cell) => cell.ariaLabel.split(',')[0]),
      ),
    );
    return rows.map((states) => states.map((state) => SYMBOLS[state] ?? state).join(''));
  }

  async shows(...rows) {
    await expect.poll(() => this.picture()).toEqual(rows);
  }

  /** The canvas once it has caught up, for comparing what is drawn. */
  drawing() {
    return this.page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(resolve));
      return document.querySelector('.board canvas').toDataURL();
    });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  /** Follows one of the five tabs. */
  goTo(place) {
    return this.page
      .getByRole('navigation', { name: 'Places' })
      .getByRole('link', { name: place })
      .click();
  }

  /** Takes the player's way to what the menus of the first release offered. */
  async choose(menu, item) {
    if (item in ADDRESSES)
      return this.page.evaluate((hash) => (location.hash = hash), ADDRESSES[item]);
    if (item === 'Difficulty') return this.page.locator('button.level').click();
    if (item === 'Players') return this.button(/^Player: /).click();
    if (item === 'Backup' || /^Import/.test(item)) {
      await this.choose('Game', 'Statistics');
      return this.button(new RegExp(`^${item}`)).click();
    }
    await this.button(menu === 'Think' ? 'Game' : menu).click();
    await this.page
      .getByRole('menuitem', { name: typeof item === 'string' ? new RegExp(`^${item}`) : item })
      .click();
  }

  /** Clicks the named controls in Settings. */
  async set(...names) {
    await this.choose('Game', 'Settings');
    for (const name of names) await this.front.getByLabel(new RegExp(`^${name}`)).click();
    await this.close();
  }

  async close() {
    const dialog = this.page.locator('dialog[open]').last();
    if (await dialog.count()) await dialog.getByRole('button', { name: 'Close' }).click();
    if (!(await dialog.count()) && (await this.front.count())) await this.goTo('Play');
  }

  /** Runs `act`, and returns the text of the file that it downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return readFile(await download.path(), 'utf8');
  }

  /** Drops files on the page, given as `{ name: text or bytes }`. */
  async drop(files) {
    const entries = Object.entries(files).map(([name, contents]) => [
      name,
      Buffer.from(contents).toString('base64'),
    ]);
    await this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of dropped) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name),
        );
      }
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, entries);
  }

  /** The cells of a table's body. */
  async table(name) {
    const table = this.page.getByRole('table', { name });
    await table.waitFor();
    return table.evaluate(({ tBodies: [body] }) =>
      [...body.rows].map((row) => [...row.cells].map((cell) => cell.textContent)),
    );
  }

  async isAccessible(screen) {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        screen,
      )
      .toEqual([]);
  }
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** What no test may cause, unless it takes it off this list. */
  faults: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    page.on('request', (request) => {
      const { origin } = new URL(request.url());
      const isForeign = !request.isNavigationRequest() && origin !== new URL(page.url()).origin;
      if (isForeign) faults.push(`A request went to ${request.url()}`);
    });
    await use(faults);
    expect(faults).toEqual([]);
  },
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Naming a fixture starts it.
  app: ({ page, faults }, use) => use(new App(page)),
});
