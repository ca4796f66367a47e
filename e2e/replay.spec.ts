import { mkdir, writeFile } from 'node:fs/promises';
import { makePttacg } from '../src/formats/boards/pttacg.ts';
import { readFile } from '../src/formats/read-file.ts';
import { summarizeFile } from '../src/formats/summary.ts';
import { layoutOf } from '../test/boards.ts';
import { avfOf, evfOf, rawvfOf } from '../test/recording-files.ts';
import { SAMPLE } from '../test/sample-game.ts';
import { expect, test } from './support/app.ts';
import { historyRows, visitWithHistory } from './support/history.ts';

test.use({ timezoneId: 'America/New_York' });

const metric = (app, name) => app.front.locator('dl div', { has: app.button(name) }).locator('dd');

test('a dropped recording plays, and can be stepped and scrubbed by keyboard', async ({
  app,
  page,
}) => {
  await app.visit();
  await app.drop({ 'GAME.RAWVF': rawvfOf(SAMPLE, ['Player: <b>Ann']) });
  await expect(app.front).toContainText('<b>Ann');
  const viewer = app.boardNamed('Replay board');
  await expect(page.getByLabel('Replay clock')).toHaveText(/2.310 \/ 2.310/);
  await app.front.getByRole('radio', { name: 'Metrics' }).check();
  await expect(metric(app, 'Chords')).toHaveText('2');
  await app.isAccessible();

  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await timeline.press('Home');
  await viewer.shows('#####', '#####', '#####');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  await viewer.shows('01F##', '0112#', '0001#');
  await expect(metric(app, 'Clicks')).toHaveText('2');
  await timeline.fill('499');
  await viewer.shows('01###', '0112#', '0001#');

  await app.button('Play this board').click();
  await app.shows('#####', '#####', '#####');
  await expect(page.getByRole('heading', { name: 'Practice' })).toBeVisible();
});

test('the graph is the timeline, from the left in any language', async ({ app, page }) => {
  await app.visit('?lang=ar-XB#/analysis');
  await app.drop({ 'game.rawvf': rawvfOf(SAMPLE) });
  const timeline = page.getByRole('slider');
  await timeline.press('End');
  const { x, y, width, height } = await timeline.boundingBox();
  const isAt = (share) =>
    expect.poll(async () => (await timeline.inputValue()) / 2310).toBeCloseTo(share, 1);
  await page.mouse.move(x + width / 4, y + height / 2);
  await page.mouse.down();
  await isAt(0.25);
  await page.mouse.move(x + 0.75 * width, y - 100);
  await page.mouse.up();
  await isAt(0.75);
  await page.mouse.move(x, y + height / 2);
  await isAt(0.75);
});

test('a recording keeps the time that it gave, joins the history, and moves to another player', async ({
  app,
  page,
}) => {
  await visitWithHistory(app, { a: 'Ann' }, [{}]);
  await app.drop({ 'game.rawvf': rawvfOf(SAMPLE, ['Timestamp: 2020-06-01 19:45:00']) });
  await expect(app.front).toContainText(/7:45\sPM/);
  await app.button('Add to my history').click();
  await page.getByLabel('Played by').selectOption('Ann');
  await expect(app.status).toContainText('Moved to Ann');
  await expect(app.button('Add to my history')).toHaveCount(0);
});

test('a game played here is exported with its pointer, and says what is left out', async ({
  app,
  page,
}) => {
  await app.visitBoard('..*..', '.....', '....*');
  await app.click([0, 0], { delay: 30 });
  await app.flag([2, 0]);
  await app.click([4, 2], { delay: 30 });
  await app.result.getByRole('button', { name: /^All metrics/ }).click();
  await expect(app.front).toContainText('An estimate of the fewest clicks');
  await app.close();

  const seconds = Number(await page.getByRole('timer').textContent());
  await app.button('Replay').click();
  await app.button('Export…').click();
  await app.front.getByLabel(/^MBF/).check();
  await expect(app.front).toContainText('Only the mines are kept');
  await app.isAccessible();
  await app.front.getByLabel(/^RAWVF/).check();
  await expect(app.front).not.toContainText('instant click');
  const text = await app.download(() => app.button('Save the file').click());
  const content = readFile(Buffer.from(text), 'game.rawvf');
  expect(summarizeFile(content)).toMatchObject({
    outcome: 'lost',
    clicks: 3,
    timeMs: Math.round(1000 * seconds),
  });
  const presses = content.recording.track.filter(({ buttons }) => buttons !== 0);
  expect(presses.map(({ x, y, buttons }) => [x >> 4, y >> 4, buttons])).toEqual([
    [0, 0, 1],
    [2, 0, 2],
    [4, 2, 1],
  ]);
});

test('a folder is imported once, apart from games played here, past a damaged file', async ({
  app,
  page,
}, { outputDir }) => {
  const slower = {
    ...SAMPLE,
    events: SAMPLE.events.map((event) => ({ ...event, timeMs: event.timeMs * 2 })),
  };
  await mkdir(`${outputDir}/games/old`, { recursive: true });
  for (const [name, contents] of Object.entries({
    'a.avf': avfOf(SAMPLE),
    'old/same.rawvf': rawvfOf(SAMPLE),
    'old/slower.evf': evfOf(slower),
    'cut.avf': avfOf(SAMPLE).slice(0, 20),
    'notes.txt': 'Not a recording',
  })) {
    await writeFile(`${outputDir}/games/${name}`, contents);
  }
  await app.visit();
  await app.choose('Game', 'Import recordings');
  const chooser = page.waitForEvent('filechooser');
  await app.button('Choose a folder').click();
  await (await chooser).setFiles(`${outputDir}/games`);
  await app.button('Import 4 files').click();
  await expect(app.alert).toHaveText(
    'Added 2 games. Skipped 1 already in the history. Could not add 1 file.',
  );
  await expect(app.front).toContainText(/cut.avf.*AVF.*byte/i);
  await app.isAccessible();
  await app.close();

  await app.drop({ 'a.avf': avfOf(SAMPLE), 'b.evf': evfOf(slower) });
  await app.button('Import 2 files').click();
  await expect(app.alert).toContainText('Added 0 games');
  await app.button('See progress').click();
  await expect(app.front).toContainText(/You or the odds\s*2 games/);
  await app.close();
  expect((await historyRows(app)).map((row) => row[1])).toEqual(
    Array(2).fill('Custom 5×3×2 · imported'),
  );
  await app.choose('Game', 'Scoreboard');
  await app.front.getByRole('row').getByRole('link', { name: '4.620' }).click();
  await expect(app.front).toContainText('Won in 4.620 s');
});

test('a board from a file opens as practice, with any cells that it has open', async ({ app }) => {
  await app.visit();
  await app.drop({ 'board.mine': '4x2x2\n01Mh\n01hm' });
  await app.shows('01F#', '01##');
  await app.click([2, 1]);
  await app.shows('01F#', '012#');
});

test('a pasted PTTACG link opens its board', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.visit();
  const link = makePttacg(layoutOf('..*', '...'));
  await page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await page.keyboard.press('ControlOrMeta+v');
  await app.shows('###', '###');
  await app.click([0, 0]);
  await app.shows('01#', '01#');
});
