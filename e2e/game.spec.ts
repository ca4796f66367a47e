import { expect, test } from './support/app.ts';

test('the first launch is Easy, and playable at once', async ({ app, page }) => {
  await app.visit();
  await expect(page).toHaveTitle(/Surefoot/);
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  await expect(app.counter).toHaveText('12');
  await app.click([5, 5]);
  await expect(app.cell([5, 5])).toHaveAccessibleName(/^empty/);
});

test('Custom names the range as each field is typed, and is remembered', async ({ app, page }) => {
  await app.visit();
  await app.choose('Game', 'Difficulty');
  await app.front.getByLabel('Custom').check();
  const field = (name) => app.front.getByRole('textbox', { name });
  await field('Width').fill('1001');
  await expect(field('Width')).toHaveAccessibleDescription(/from 1 to 1000/);
  await field('Width').fill('3');
  await field('Mines').fill('30');
  await expect(field('Mines')).toHaveAccessibleDescription(/from 0 to 29/);
  await expect(app.button('Start')).toBeDisabled();
  await field('Mines').fill('25');
  await expect(app.front).toContainText('only the first cell is sure to be safe');
  await page.keyboard.press('Enter');
  await expect(app.cell([0, 0])).toBeFocused();
  await expect(async () => {
    await page.reload();
    await expect(app.counter).toHaveText('25', { timeout: 1000 });
  }).toPass();
});

test('the clock waits for the first open, and stops on the deciding move', async ({
  app,
  page,
}) => {
  await app.visitBoard('.*.');
  await app.flag([1, 0]);
  await page.waitForTimeout(250);
  await expect(app.timer).toHaveText('0.0');
  await app.click([0, 0]);
  await expect(app.timer).not.toHaveText('0.0');
  await app.click([2, 0]);
  await expect(app.timer).toHaveText(/^\d+\.\d{3}$/);
  await expect(app.status).toContainText(await app.timer.textContent());
});

test('a pause conceals the board and holds the clock', async ({ app, page }) => {
  await app.visitBoard('.*.', '...');
  const covered = await app.drawing();
  await app.click([0, 0]);
  await page.keyboard.press('p');
  await app.shows('---', '---');
  expect(await app.drawing()).toBe(covered);
  const time = await app.timer.textContent();
  await page.waitForTimeout(250);
  await expect(app.timer).toHaveText(time);
  await page.keyboard.press('Enter');
  await app.shows('1##', '###');
  await expect(app.cell([0, 0])).toBeFocused();
});

test('the optional rules, and pausing on losing focus', async ({ app, page }) => {
  await app.visitBoard('.*.', '...');
  await app.set('Question marks', 'Win by flags', 'Pause when');
  await app.click([0, 0]);
  await app.flag([2, 0]);
  await app.flag([2, 0]);
  await app.shows('1#?', '###');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await app.resume.click();
  await app.flag([1, 0]);
  await expect(app.status).toContainText('You won');
});

test('Retry brings back the same mines as practice, and the face deals anew', async ({ app }) => {
  await app.visit('#new=16x16x40');
  await app.click([8, 8]);
  const opening = await app.picture();
  await app.choose('Game', 'Retry');
  await app.button('Retry as practice').click();
  await expect(app.status).toContainText('Practice');
  await expect(app.cell([8, 8])).toHaveAccessibleName(/^hidden, start here/);
  await app.click([8, 8]);
  await app.shows(...opening);
  await app.face.click();
  await expect(app.status).toContainText('New game, 16×16');
});

test('a copied link opens the same board, and makes the game practice', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.visit('#new=16x16x40');
  await app.click([3, 4]);
  const opening = await app.picture();
  await app.choose('Game', 'Copy link');
  await app.button('Copy as practice').click();
  await expect(app.alert).toContainText('Link copied');
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(app.cell([3, 4])).toHaveAccessibleName(/^hidden, start here/);
  await app.click([3, 4]);
  await app.shows(...opening);
});

test('a bad link names its fault and leaves the game as it was', async ({ app }) => {
  await app.visitBoard('.*.', '...');
  await app.click([0, 0]);
  const faults = {
    '#new=9x9x81': '0 to 80',
    '#board=30x16:AAAA': 'cut short',
    '#new=9x9x9&deal=<b>': '"<b>"',
  };
  for (const [link, cause] of Object.entries(faults)) {
    await app.visit(link);
    await expect(app.alert).toContainText(cause);
    await app.shows('1##', '###');
  }
});

test('debug tools appear only when asked for, and looking makes the game practice', async ({
  app,
  page,
}) => {
  await app.visit();
  await expect(page.getByLabel('Show the mines')).toHaveCount(0);
  await app.visit('?debug#new=16x16x40');
  await app.click([8, 8]);
  const [labels, drawing] = [await app.picture(), await app.drawing()];
  await page.getByLabel('Show the mines').check();
  expect(await app.drawing()).not.toBe(drawing);
  await app.shows(...labels);
  await page.getByLabel('Show the seed').check();
  await expect(page.getByText(/Layout id: [0-9a-f]{64}/)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Practice' })).toBeVisible();
});

test('Exit says that the tab can be closed', async ({ app }) => {
  await app.visit();
  await app.choose('Game', 'Exit');
  await expect(app.alert).toContainText('close this tab');
});
