import { DAILY_SIZES } from '../src/core/daily-kind.ts';
import { pointOf } from '../src/core/grid.ts';
import { dailyBoard } from '../src/generator/daily.ts';
import { App, expect, PHONE, test } from './support/app.ts';
import { countIn, openAll } from './support/database.ts';
import { visitWithHistory } from './support/history.ts';

const TODAY = '2027-03-01';
const { layout, start } = dailyBoard(TODAY, 'small');
const START = pointOf(layout, start);
const MINE = pointOf(layout, layout.isMine.indexOf(1));
const SAFE = [...layout.isMine.keys()].flatMap((cell) =>
  layout.isMine[cell] ? [] : [pointOf(layout, cell)],
);

const attemptOn = (day, fields = {}) => ({
  size: DAILY_SIZES.large,
  origin: 'daily',
  deal: 'no-guess',
  day,
  ...fields,
});
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

async function begin(app) {
  await app.goTo('Daily');
  await app.button('Play: Small daily').click();
  await expect(app.cell(START)).toHaveAccessibleName(/start here/);
  await app.click(START);
  await expect(app.status).toContainText('opened');
}

test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });
// It is 1 March there, and still February in UTC.
test.beforeEach(({ context }) => context.clock.setFixedTime('2027-02-28T20:00:00Z'));

test('a win adds to the streak, can be shared, and leaves the other board its attempt', async ({
  app,
  page,
  baseURL,
}) => {
  await visitWithHistory(app, {}, [attemptOn('2027-02-28')]);
  await app.goTo('Daily');
  await expect(app.front).toContainText('1 day in a row');
  await app.isAccessible();
  await app.button('Play: Small daily').click();
  await expect(app.cell(START)).toHaveAccessibleName(/start here/);
  await app.click(MINE);
  await expect(app.alert).toContainText('starts at the marked cell');
  await openAll(app, [START, ...SAFE]);
  await expect(app.result).toContainText('2 days in a row');
  await app.button('Share the result').click();
  const [line, link] = (await clipboardOf(page)).split(/ (?=http)/);
  expect(line).toMatch(
    /^Surefoot small daily, Mar 1, 2027: cleared in [\d.]+ s, 2 days in a row\.$/,
  );
  expect(link).toBe(new URL('#/daily', baseURL).href);

  await app.goTo('Daily');
  await expect(app.button('Play: Large daily')).toBeVisible();
  await app.button('Practise: Small daily').click();
  await expect(app.alert).toContainText('this is practice');
});

test('the calendar leads by keyboard to a past day, to share or to practise', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await visitWithHistory(app, {}, [
    attemptOn('2027-02-21', { won: false }),
    attemptOn('2027-02-22', { timeMs: 41_250 }),
  ]);
  await app.goTo('Daily');
  await expect(app.button('March 2, 2027')).toBeDisabled();
  await app.button('March 1, 2027').press('ArrowUp');
  await expect(app.button('February 22, 2027, won')).toBeFocused();
  await expect(app.button('February 21, 2027, lost')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.reload();
  await app.button('Share: Large daily').click();
  expect(await page.evaluate(() => window.shared)).toContain(
    'Surefoot daily, Feb 22, 2027: cleared in 41.2 s, 1 day in a row.',
  );
  await app.isAccessible();
  await app.button('Practise: Small daily').click();
  await expect(app.status).toContainText('Practice, 9×9');

  await app.visit('#/daily?day=2027-03-02');
  await expect(app.front.getByRole('heading', { name: 'Today' })).toBeVisible();
});

test('an attempt outlasts a new game and midnight, and still counts for its own day', async ({
  app,
  context,
}) => {
  await app.visit();
  await begin(app);
  const picture = await app.picture();
  await app.visit('#new=8x8x10');
  await app.goTo('Daily');
  await expect(app.button('Continue: Small daily')).toBeVisible();
  await context.clock.setFixedTime('2027-03-01T11:00:01Z');
  await app.button('Finish yesterday’s board').click();
  await app.resume.click();
  await app.shows(...picture);
  await expect(async () => {
    await openAll(app, SAFE);
    await expect(app.result).toContainText('1 day in a row', { timeout: 2000 });
  }).toPass();
  await app.goTo('Daily');
  await expect(app.button('March 1, 2027, won')).toBeVisible();
  await expect(app.button('Play: Small daily')).toBeVisible();
});

test('double taps in two tabs at once make one attempt', async ({ app, page, context }) => {
  const other = new App(await context.newPage());
  const tabs = [app, other];
  for (const tab of tabs) await tab.visit('#/daily');
  await Promise.all(
    tabs.map((tab) =>
      tab.button('Play: Small daily').evaluate((button) => [button.click(), button.click()]),
    ),
  );
  for (const tab of tabs) await expect(tab.counter).toHaveText(/14/);
  await expect.poll(() => countIn(page, 'saves')).toBe(1);
});

test('a second player sees whose the attempt was, and a reset gives no other', async ({ app }) => {
  await visitWithHistory(app, { a: 'Ann' }, [attemptOn(TODAY, { playerId: 'a' })]);
  await app.goTo('Daily');
  await expect(app.front).toContainText('Played by Ann');
  await app.goTo('Progress');
  await app.button('Reset…').click();
  await app.front.getByLabel('Everything').check();
  await app.button('Reset').click();
  await expect(app.front).toContainText('Finish a game');
  await app.goTo('Daily');
  await expect(app.button('Practise: Large daily')).toBeVisible();
});

test.describe('on a narrow phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the small board comes first, and fits at a comfortable size', async ({ app }) => {
    await app.visit('#/daily');
    const first = app.button(/^Play: /).first();
    await expect(first).toHaveAccessibleName('Play: Small daily');
    await expect(first).toBeInViewport({ ratio: 1 });
    await first.tap();
    await expect(app.cell([8, 8])).toBeInViewport({ ratio: 1 });
    await expect(app.cell([0, 0])).toBeInViewport({ ratio: 1 });
    expect((await app.cell([0, 0]).boundingBox()).width).toBeGreaterThanOrEqual(34);
  });
});
