import { expect, test } from './support/app.ts';

// A name other than localhost makes the test's own server an insecure context, as it is to a phone.
test.use({
  launchOptions: {
    executablePath: process.env.SUREFOOT_BROWSER,
    args: ['--host-resolver-rules=MAP surefoot.test 127.0.0.1', '--no-proxy-server'],
  },
});

test('over plain HTTP, a game is dealt, saved, hinted and shared', async ({
  app,
  page,
  server,
}) => {
  await page.goto(`http://surefoot.test:${server.port}/#new=30x16x99&deal=no-guess`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await app.click([5, 5]);
  await expect(app.cell([5, 5])).toHaveAccessibleName(/^empty/);
  await app.button('Hint').click();
  await app.button('Show the hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText('There is a safe cell');
  const picture = await app.picture();

  await page.reload();
  await app.resume.click();
  await app.shows(...picture);
  await app.choose('Game', 'Copy link');
  await expect(app.front.getByRole('textbox')).toHaveValue(/#board=30x16:/);
});
