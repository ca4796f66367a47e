import { readFileSync } from 'node:fs';
import { App, expect, test } from './support/app.ts';
import { challengeLink, ROWS, WINNING_CELLS } from './support/challenge.ts';
import { ROOT } from './support/command.ts';
import { exportBackup, importBackup, visitWithHistory } from './support/history.ts';

const [START, ...REST] = WINNING_CELLS;
const shareOf = (app, name) => app.page.getByRole('progressbar', { name });

async function play(app, points) {
  for (const point of points) await app.click(point);
}

/** By hand, as where there is no clipboard. */
async function linkFrom(app, button, name) {
  await app.page.evaluate(() =>
    Reflect.defineProperty(Navigator.prototype, 'clipboard', { value: undefined }),
  );
  await app.button(button).click();
  await app.front.getByLabel('Your name').fill(name);
  await app.button('Copy the link').click();
  const link = await app.front.getByRole('textbox', { name: 'Link' }).inputValue();
  await app.page.keyboard.press('Escape');
  return link;
}

test('a challenge goes to a friend, and the answer comes back', async ({ app, page, browser }) => {
  await app.visitBoard(...ROWS);
  await play(app, WINNING_CELLS);
  const link = await linkFrom(app, 'Challenge a friend', '<b>Ann</b>');
  await page.goto(link);
  await expect(app.front).toContainText('This is your own challenge');

  const friend = new App(await (await browser.newContext()).newPage());
  await friend.page.goto(`${link}).`);
  await expect(friend.front).toContainText('<b>Ann</b> challenges you');
  await expect(friend.front).toContainText('known board');
  await friend.button('Accept').click();
  await friend.click(REST[0]);
  await expect(friend.alert).toContainText('starts at the marked cell');
  await friend.click(START);
  await expect(shareOf(friend, '<b>Ann</b>')).toHaveAttribute('aria-valuenow', '100');
  await play(friend, REST);
  await expect(friend.result).toContainText(/<b>Ann<\/b> was .* faster/);
  await expect
    .poll(async () => (await friend.table('Challenge')).map((row) => row.slice(1)))
    .toEqual([
      [expect.stringMatching(/s$/), expect.stringMatching(/known board$/)],
      [expect.stringMatching(/^\d$/), expect.stringMatching(/^\d$/)],
      [expect.stringMatching(/%$/), expect.stringMatching(/%$/)],
    ]);

  await page.goto(await linkFrom(friend, 'Send one back', 'Bo'));
  await expect(app.front).toContainText('You beat Bo by');
  await friend.page.context().close();
});

test('a race outlasts a reload and another game, and a second try says that it is one', async ({
  app,
  page,
}) => {
  await app.visit('#new=16x16x60');
  await app.click([8, 8]);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, `Beat this (https://example.org/${challengeLink()}), if you can!`);
  await expect(app.front).toContainText('will go to Saved games');
  await app.button('Accept').click();
  await expect(shareOf(app, 'Ann')).toHaveAttribute('aria-valuenow', '0');
  await expect(page.getByText('is in Saved games')).toBeHidden({ timeout: 1000 });
  await play(app, [START, REST[0]]);
  await expect(shareOf(app, 'You')).toHaveAttribute('aria-valuenow', '52');

  await page.reload();
  await expect(shareOf(app, 'Ann')).toHaveAttribute('aria-valuenow', /^[1-9]/);
  await app.visit('#new=9x9x10');
  await app.visit(challengeLink());
  await app.resume.click();
  await expect(shareOf(app, 'You')).toHaveAttribute('aria-valuenow', '52');
  await app.click([1, 2]);
  await expect(app.result).toContainText('Ann wins this one');

  await app.button('Retry this board').click();
  await expect(shareOf(app, 'You')).toHaveAttribute('aria-valuenow', '0');
  await play(app, WINNING_CELLS);
  await expect(app.result).toContainText(/You beat Ann by.*known board/);

  await app.visit(challengeLink().slice(0, -3));
  await expect(app.front).toContainText('cut short or changed');
});

test('a pause holds the ghost, a backup carries the race, and an undo is owned up to', async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  await page.clock.install();
  await app.visit(challengeLink());
  await app.button('Accept').dblclick();
  await app.click(START);
  await page.keyboard.press('p');
  await page.clock.fastForward(120_000);
  await app.resume.click();
  await expect(shareOf(app, 'Ann')).not.toHaveAttribute('aria-valuenow', '100');
  await page.clock.fastForward(60_000);
  await expect(shareOf(app, 'Ann')).toHaveAttribute('aria-valuenow', '100');

  const other = new App(await browser.newPage({ baseURL, serviceWorkers: 'block' }));
  await other.visit();
  await importBackup(other, await exportBackup(app), '1 saved game');
  await other.visit(challengeLink());
  await other.resume.click();
  await expect(shareOf(other, 'Ann')).toHaveAttribute('aria-valuenow', '100');
  await other.click([1, 2]);
  await expect(other.result).toContainText('Ann wins this one');
  await other.button('Undo').click();
  await expect(shareOf(other, 'You')).toBeVisible();
  await play(other, REST);
  await expect(other.result).toContainText(/Ann was .* faster.*with help.*paused/);
  await other.page.close();
});

test('each player on a device has a try of their own', async ({ app }) => {
  await visitWithHistory(app, { b: 'Bo' }, []);
  await app.visit(challengeLink());
  await app.button('Accept').click();
  await play(app, WINNING_CELLS);
  await app.visit(challengeLink());
  await expect(app.front).toContainText('You beat Ann');

  await app.choose('Game', 'Players');
  await app.button('Switch to Bo').click();
  await app.button('Accept').click();
  await play(app, WINNING_CELLS);
  await app.button('Send one back').click();
  await expect(app.front.getByLabel('Your name')).toHaveValue('Bo');
  await expect(app.front).not.toContainText('known board');
});

test('the sample of a race under way goes on against its ghost', async ({ app }) => {
  await app.visit();
  await app.drop({ 'race.surefoot': readFileSync(`${ROOT}test/samples/challenge-1.surefoot`) });
  await app.resume.click();
  await expect(shareOf(app, 'Ann')).toBeVisible();
  await play(app, REST.slice(1));
  await expect(app.result).toContainText('You beat Ann');
});
