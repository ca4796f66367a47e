import { expect, test } from './support/app.ts';
import { beginGame } from './support/database.ts';

/** Makes a built-in method throw, and returns the way to mend it. */
async function breakMethod(page, type, name) {
  const mend = await page.evaluateHandle(
    ([type, name]) => {
      const { prototype } = window[type] ?? Intl[type];
      const sound = Object.getOwnPropertyDescriptor(prototype, name);
      const broken = () => {
        throw new Error('Broken on purpose');
      };
      Object.defineProperty(prototype, name, { value: broken, configurable: true });
      return () =>
        void (sound
          ? Object.defineProperty(prototype, name, sound)
          : Reflect.deleteProperty(prototype, name));
    },
    [type, name],
  );
  return () => mend.evaluate((run) => run());
}

for (const kind of ['js', 'css']) {
  test(`a screen whose ${kind} cannot be fetched is reported, and a reload brings it`, async ({
    app,
    page,
  }) => {
    await app.visit();
    const { mines } = await beginGame(app);
    await page.route(`**/progress-screen*.${kind}`, (route) => route.abort());
    await app.choose('Game', 'Statistics');
    await expect(app.alert).toContainText('could not be loaded');
    await app.goTo('Play');
    await app.resume.click();
    await app.flag(mines[0]);
    const picture = await app.picture();

    await page.unrouteAll();
    await app.button('Reload').click();
    await app.resume.click();
    await app.shows(...picture);
    await app.choose('Game', 'Statistics');
    await expect(app.front).toContainText('Finish a game');
  });
}

test('a worker that crashes in mid-job is reported and replaced', async ({ app, page, faults }) => {
  const script = `onmessage = () => { throw new Error('Broken on purpose'); };`;
  await page.route(/worker/, (route) =>
    route.fulfill({ body: script, contentType: 'text/javascript' }),
  );
  await app.visit('#new=9x9x10&deal=no-guess');
  await expect(app.alert).toContainText('The solver stopped');
  await page.unrouteAll();
  await app.click([4, 4]);
  await expect(app.cell([4, 4])).toHaveAccessibleName(/^empty/);
  expect(faults.splice(0).filter((fault) => !fault.includes('on purpose'))).toEqual([]);
});

test('a dialog that fails is closed, and the game goes on', async ({ app, page }) => {
  await app.visitBoard('.*.');
  const mend = await breakMethod(page, 'HTMLDialogElement', 'showModal');
  await app.choose('Help', 'About');
  await expect(app.alert).toContainText('so it was closed');
  await app.click([0, 0]);
  await app.shows('1##');
  await mend();
  await app.choose('Help', 'About');
  await expect(app.front).toContainText('Version');
});

test('when the app cannot be drawn it says so, and the game comes back', async ({ app, page }) => {
  await app.visitBoard('.*.');
  await app.click([0, 0]);
  const mend = await breakMethod(page, 'NumberFormat', 'format');
  await expect(app.alert).toContainText('could not draw this screen');
  await mend();
  await app.isAccessible();
  await app.button('Try again').click();
  await app.resume.click();
  await app.shows('1##');
  await app.click([2, 0]);
  await expect(app.status).toContainText('You won');
});

test('any other error is reported', async ({ app, page, faults }) => {
  await app.visit();
  await breakMethod(page, 'HTMLInputElement', 'click');
  await app.choose('Game', 'Open file');
  await expect(app.alert).toContainText('Something went wrong');
  expect(faults.splice(0)).toEqual(['Broken on purpose']);
});

test('if the app cannot be fetched, the page says so', async ({ page }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('Surefoot has not started')).toBeVisible();
});
