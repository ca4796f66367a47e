import { readFileSync } from 'node:fs';
import { Tile } from '../src/core/position.ts';
import { App, expect, PHONE, test } from './support/app.ts';
import { ROOT } from './support/command.ts';
import { countIn, writeDatabase } from './support/database.ts';
import { exportBackup, historyRows, importBackup } from './support/history.ts';

const sample = (name) => readFileSync(`${ROOT}test/samples/${name}`, 'utf8');
const boardOf = (app) => app.boardNamed('Practice board');
const link = (app, name) => app.front.getByRole('link', { name });
const noteOf = (app) => app.front.locator('.learn-note');
const ratingOf = (app) => app.front.locator('.learn-figure b');

/** A right and a wrong cell of the dealt puzzle, from what the page keeps for a reload. */
async function cellsOf(app) {
  const kept = await app.page.waitForFunction(() => {
    const puzzle = history.state?.value?.puzzle;
    return puzzle && { ...puzzle, ...puzzle.position, tiles: [...puzzle.position.tiles] };
  });
  const { answers, tiles, width } = await kept.jsonValue();
  const wrong = tiles.findIndex((tile, cell) => tile === Tile.hidden && !answers.includes(cell));
  const pointOf = (cell) => [cell % width, Math.floor(cell / width)];
  await expect(noteOf(app)).toContainText('left');
  return { right: pointOf(answers[0]), wrong: pointOf(wrong) };
}

async function solve(app) {
  await boardOf(app).click((await cellsOf(app)).right);
  await expect(noteOf(app)).toContainText('Right:');
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a newcomer is led to the first lesson, and from it to the next', async ({ app, page }) => {
    const board = boardOf(app);
    await app.visit('#/learn');
    await expect(link(app, 'Start the lesson')).toBeInViewport({ ratio: 1 });
    await app.isAccessible();
    await link(app, 'Start the lesson').tap();
    await expect(noteOf(app)).toContainText('Tap the framed cell');
    await board.click([1, 1]);
    for (const name of ['Continue', 'Next', 'Your turn']) await app.button(name).tap();
    await page.reload();
    await board.click([2, 2]);
    await expect(noteOf(app)).toContainText('That opened a mine');
    await app.button('Try again').tap();
    await board.click([2, 3]);
    await expect(app.button('Continue')).toBeInViewport({ ratio: 1 });
    await app.isAccessible();
    await app.button('Continue').tap();
    await board.click([1, 4]);
    await board.click([4, 4]);
    await app.button('Finish').tap();
    await link(app, 'All lessons').tap();
    await expect(link(app, 'The rules Lesson done')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Up next' })).toContainText('Flags');
  });
});

test('lessons can be taken by keyboard alone', async ({ app, page }) => {
  async function press(keys, caption) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(noteOf(app)).toContainText(caption);
  }
  await app.visit();
  await app.choose('Help', 'How to play');
  await expect(boardOf(app).cell([0, 0])).toBeFocused();
  await press(['ArrowRight', 'ArrowDown', 'Enter'], 'its neighbours open too');
  await expect(app.button('Continue')).toBeFocused();
  await press(['Enter'], 'A number counts the mines');

  await app.visit('#/learn/lesson/1-2-1');
  await expect(app.button('Next')).toBeFocused();
  await page.keyboard.press('End');
  await expect(app.button('Your turn')).toBeFocused();
  await press(['Enter'], 'Open a cell that the numbers prove safe');
  await expect(boardOf(app).grid.locator(':focus')).toHaveCount(1);
  await app.close();
  expect((await app.picture()).join('')).toMatch(/^#+$/);
});

test('a puzzle counts once, whatever is tapped or reloaded', async ({ app, page }) => {
  const board = boardOf(app);
  await app.visit('#/learn/drill/1-2-1');
  const { right, wrong } = await cellsOf(app);
  const picture = await board.picture();
  await board.click(wrong, { clickCount: 2 });
  await expect(noteOf(app)).toContainText(/layout/);
  await app.isAccessible();
  await expect.poll(() => countIn(page, 'attempts')).toBe(1);
  const lowered = await ratingOf(app).textContent();
  expect(Number(lowered.replace('~', ''))).toBeLessThan(800);

  await page.reload();
  await board.shows(...picture);
  await board.click(right);
  await expect(noteOf(app)).toContainText('Right:');
  await expect(ratingOf(app)).toHaveText(lowered);
  await app.button('Next puzzle').click();
  await solve(app);
  await expect(ratingOf(app)).not.toHaveText(lowered);

  await app.visit('#/learn/themes');
  expect(await app.table('Patterns')).toContainEqual(['1-2-1 ', '2', '–', '50%']);
  await app.isAccessible();
});

test('a puzzle is shared by its link, and a damaged link says so', async ({ app, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.visit('#/learn/drill/fifty-fifty');
  const { right } = await cellsOf(app);
  const picture = await boardOf(app).picture();
  await app.button('Copy link').click();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(address);
  await expect(app.front).toContainText('Just for practice');
  await boardOf(app).shows(...picture);
  await boardOf(app).click(right);
  await expect(noteOf(app)).toContainText('no number will ever settle');
  expect(await countIn(page, 'attempts')).toBe(0);
  await page.goto(address.slice(0, -3));
  await expect(app.front).toContainText('This link could not be opened');
});

test('a rush goes on through a reload, ends on time, and sets a best score', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.visit('#/learn/rush');
  await app.button('Start').click();
  await boardOf(app).click((await cellsOf(app)).right);
  await expect(app.front).toContainText('1 solved');
  await page.reload();
  await boardOf(app).click((await cellsOf(app)).wrong);
  await expect(app.front).toContainText('2 lives left');
  await page.clock.fastForward('03:00');
  await expect(app.front).toContainText(/1 solved.*New best.*the one you missed/);
  await app.isAccessible();
  await link(app, 'Back to Learn').click();
  await expect(link(app, /^Rush/)).toContainText('Best: 1');
});

test('Learn opens on the pattern that lost the latest games', async ({ app, page }) => {
  await app.visitBoard('..*');
  await app.click([0, 0]);
  for (const games of [2, 3]) {
    await app.visitBoard('...', '...', '*.*', '*..');
    await app.click([0, 0]);
    await app.click([0, 2]);
    await expect.poll(() => countIn(page, 'records')).toBe(games);
  }
  await app.goTo('Learn');
  await expect(app.front).toContainText('1-2-1You missed this in 2 of your last 2 losses');
  await link(app, 'Drill it').click();
  await expect(page).toHaveURL(/#\/learn\/drill\/1-2-1$/);
  await solve(app);
});

test('a worker that fails costs nothing, and can be tried again', async ({ app, page }) => {
  await page.route(/worker/, (route) => route.abort());
  await app.visit('#/learn/lesson/1-1?page=2');
  await app.button('Hint').click();
  await expect(noteOf(app)).toContainText('could not be checked');
  await app.visit('#/learn/puzzles');
  await app.button('Try again').waitFor();
  await page.unroute(/worker/);
  await app.button('Try again').click();
  await solve(app);
});

test.describe('what is stored', () => {
  async function holdsTheSample(app) {
    await app.visit('#/learn');
    await expect(link(app, 'The rules Lesson done')).toBeVisible();
    await expect(link(app, /^Rush/)).not.toContainText('Best');
    await link(app, 'Patterns').click();
    expect((await app.table('Patterns')).find(([name]) => /^1-1( Due| )$/.test(name))).toContain(
      '50%',
    );
  }

  async function editAnn(app, action) {
    await app.choose('Game', 'Players');
    await app.button('Edit Ann').click();
    await app.button(action).click();
  }

  test('a backup brings it back once, and is version 1 without it', async ({ app }) => {
    await app.visit();
    expect(await exportBackup(app)).toContain('"version":1}');
    await importBackup(app, sample('backup-2.jsonl'), '1 player and 4 results from Learn');
    const backup = await exportBackup(app);
    const attemptsIn = (text) => text.match(/.*"attempt".*/g);
    expect(attemptsIn(backup)).toEqual(attemptsIn(sample('backup-2.jsonl')));
    await importBackup(app, backup, 'Nothing to add');
    await holdsTheSample(app);
  });

  test('it is merged with its player, for good', async ({ app, page }) => {
    await writeDatabase(page, JSON.parse(sample('database-2.json')));
    await holdsTheSample(app);
    await link(app, 'Course').click();
    await editAnn(app, 'Merge');
    await app.front.getByRole('radio', { name: /^Guest/ }).check();
    await app.front.getByRole('button', { name: 'Merge' }).click();
    await expect(page.locator('.learn-modes')).toContainText('Best: 12');
    await app.visit('?again');
    await importBackup(app, sample('backup-2.jsonl'), 'Nothing to add');
  });

  test('it is deleted with its player', async ({ app, page }) => {
    await writeDatabase(page, JSON.parse(sample('database-2.json')));
    await app.visit();
    await editAnn(app, 'Delete');
    await expect(app.front).toContainText('Their lessons and puzzle rating go with them');
    await app.front.getByRole('button', { name: 'Delete' }).click();
    await expect.poll(() => countIn(page, 'attempts')).toBe(3);
  });

  test('a second tab follows it', async ({ app, page, context }) => {
    const other = new App(await context.newPage());
    await other.visit('#/learn');
    await expect(link(other, /^Puzzles/)).toContainText('~800');
    await page.bringToFront();
    await app.visit('#/learn/puzzles');
    await solve(app);
    await expect(link(other, /^Puzzles/)).not.toContainText('~800');
  });

  test('with no room to upgrade, old games open, and new results reach a backup', async ({
    app,
    page,
  }) => {
    await writeDatabase(page, JSON.parse(sample('database-1.json')));
    // A lowered quota goes unnoticed here, since Chromium remembers the room that it has granted.
    await page.addInitScript(() => {
      const { createObjectStore } = IDBDatabase.prototype;
      IDBDatabase.prototype.createObjectStore = function (...details) {
        const store = createObjectStore.apply(this, details);
        const value = new DOMException('', 'QuotaExceededError');
        Object.defineProperty(store.transaction, 'error', { value }).abort();
        return store;
      };
    });
    await app.visit('#/learn/puzzles');
    await solve(app);
    await expect(app.alert).toContainText('Your progress is not being saved. Storage is full');
    await expect(ratingOf(app)).not.toHaveText('~800');
    expect(await historyRows(app)).toHaveLength(3);
    expect(await exportBackup(app)).toMatch(/"record"[^]*"attempt"/);
  });
});
