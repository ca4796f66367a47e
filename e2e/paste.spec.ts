import { readFileSync } from 'node:fs';
import sirv from 'sirv';
import { expect, test } from './support/app.ts';
import { ROOT, withServer } from './support/command.ts';

const ROWS = [
  '00001####',
  '00012####',
  '0001#####',
  '11012####',
  '#1001####',
  '#2112####',
  '#########',
  '#########',
  '#########',
];
const LINK = `#position=9x9x10:${ROWS.join('').replaceAll('#', 'H')}`;

/** Pastes text, or the bytes of a picture. */
function paste(page, content) {
  return page.evaluate(
    (pasted) => {
      const clipboardData = new DataTransfer();
      if (typeof pasted === 'string') clipboardData.setData('text/plain', pasted);
      else clipboardData.items.add(new File([Uint8Array.from(pasted)], 'image.png'));
      document.activeElement.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true }),
      );
    },
    typeof content === 'string' ? content : [...content],
  );
}

/** A picture of `ROWS` as the app draws them, with a margin. The board is then cleared. */
async function drawPicture(app) {
  await app.visit(LINK);
  const board = app.boardNamed('Analysis board');
  await expect(app.front).toContainText('safe cell');
  await app.drawing();
  const address = await app.page.evaluate(() => {
    const cells = document.querySelector('.board canvas');
    const [width, height] = [cells.width + 80, cells.height + 80];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#567' });
    context.fillRect(0, 0, width, height);
    context.drawImage(cells, 40, 40);
    return canvas.toDataURL();
  });
  await app.button('Clear').click();
  return { board, picture: Buffer.from(address.split(',')[1], 'base64') };
}

test('typed rows open as a crop, whose sides and total outlast a reload', async ({ app, page }) => {
  const board = app.boardNamed('Analysis board');
  await app.visit();
  await paste(page, 'Any move here?\n\n. 1 ? ?\n. 1 ? ?\n. 1 F ?');
  await board.shows('01##', '01##', '01F#');
  await expect(app.front).toContainText('part of a board');
  await expect(app.front).toContainText(/"\." is empty/);
  await expect(app.front).toContainText('This flag (row 3, column 3) is not proved');

  for (const side of ['Top', 'Right', 'Bottom', 'Left'])
    await page.getByLabel(side, { exact: true }).uncheck();
  await expect(app.front).toContainText('without the mine count');
  await expect(app.front).toContainText('This flag (row 3, column 3) is wrong');
  await page.getByLabel('Mines in all').fill('99');
  await expect(page.getByLabel('Mines in all')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Mine counter').fill('0');
  await page.keyboard.press('Enter');
  await expect(app.front).toContainText('5 safe cells');
  await page.getByLabel('Top', { exact: true }).check();

  await page.reload();
  await board.shows('01##', '01##', '01F#');
  await expect(page.getByLabel('Mines in all')).toHaveValue('1');
  await expect(board.cell([1, 0])).toHaveAccessibleName(/cut side/);
  await expect(board.cell([1, 2])).not.toHaveAccessibleName(/cut side/);
  await expect(app.front).toContainText(/"\." is empty/);
  await app.isAccessible();
});

test('unclear text is asked about, and unreadable text gets an example', async ({ app, page }) => {
  await app.visit('#/analysis');
  await app.button('Edit as text…').click();
  const field = app.front.getByRole('textbox');
  await field.fill('Dear diary');
  await app.button('Apply').click();
  await expect(app.front).toContainText('01HH');
  await field.fill('. 1 x\n. 1 1');
  await app.button('Apply').click();
  await app.isAccessible();
  await app.button(/"\." is covered/).click();
  await app.boardNamed('Analysis board').shows('#1F', '#11');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a link in a sentence opens, and the running game is kept', async ({ app, page }) => {
  await app.visitBoard('..*.', '....');
  await app.click([0, 0]);
  await paste(page, 'Try (https://example.org/#new=5x2x1&deal=safe), it is quick.');
  await app.shows('#####', '#####');
  await expect(app.alert).toContainText(/saved/i);
});

test('a picture is read, corrected, and placed again by its corners', async ({ app, page }) => {
  const { board, picture } = await drawPicture(app);
  await app.goTo('Play');
  await paste(page, picture);
  await expect(app.button('Place the grid…')).toBeVisible({ timeout: 30_000 });
  await board.shows(...ROWS);
  await expect(app.front).toContainText('safe cell');
  await app.isAccessible();

  await board.click([4, 1]);
  await page.getByLabel(/that look like it/).check();
  await app.isAccessible();
  await app.button('3').click();
  await board.shows(...ROWS.map((row) => row.replaceAll('2', '3')));

  await app.button('Place the grid…').click();
  const corners = page.getByRole('application');
  const { width, height } = await corners.boundingBox();
  const margin = (40 / picture.readUInt32BE(16)) * width;
  await corners.click({ position: { x: margin, y: margin } });
  await corners.click({ position: { x: width - margin, y: height - margin } });
  await expect(page.getByRole('dialog')).toHaveCount(0, { timeout: 30_000 });
  await board.shows(...ROWS);
  await page.reload();
  await board.shows(...ROWS);
});

test('a picture that cannot be read is refused for its fault', async ({ app, page }) => {
  await app.visit('#/analysis');
  const icon = readFileSync(`${ROOT}/src/web/public/icon-192.png`);
  await paste(page, icon.subarray(0, 60));
  await expect(app.alert).toContainText('damaged');
  const huge = Buffer.from(icon);
  huge.writeUInt32BE(1_000_000, 16);
  await paste(page, huge);
  await expect(app.alert).toContainText('36 megapixels');
  await paste(page, icon);
  await expect(app.front).toContainText(/No Minesweeper board.*outer corner/);
  await app.isAccessible();
});

test('a dead worker can be tried again, and a later paste wins', async ({ app, page }) => {
  const { board, picture } = await drawPicture(app);
  await page.route(/worker/, (route) => route.abort());
  await paste(page, picture);
  await expect(app.front).toContainText('could not finish reading');
  await page.unroute(/worker/);
  // From here on no new worker arrives, so the picture is still being read.
  await page.route(/worker/, () => {});
  await app.front.getByRole('button', { name: 'Try again' }).click();
  await expect(app.front).toContainText('Reading the picture');
  await paste(page, '2x1x1\n1H');
  await board.shows('1#');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a lost position says whether that could have been avoided', async ({ app }) => {
  await app.visit('#position=3x2x1:01E01H');
  await expect(app.front).toContainText('Bad luck');
  await app.visit('#position=3x2:H1EH1H&cut=all');
  await expect(app.front).toContainText('Cannot tell');
});

test('a grid is placed by keyboard, and a cell is corrected by typing', async ({ app, page }) => {
  const { board, picture } = await drawPicture(app);
  await app.drop({ 'board.png': picture });
  await app.button('Place the grid…').press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  const diagonally = async (times) => {
    for (let step = 0; step < times; step++) {
      await page.keyboard.press('Shift+ArrowRight');
      await page.keyboard.press('Shift+ArrowDown');
    }
    await page.keyboard.press('Enter');
  };
  await diagonally(1);
  await diagonally(18);
  await expect(page.getByRole('dialog')).toHaveCount(0, { timeout: 30_000 });
  await board.cell([0, 4]).focus();
  await page.keyboard.press('f');
  await board.shows(...ROWS.with(4, 'F1001####'));
});

test.describe('the installed app', () => {
  test.use({ serviceWorkers: 'allow' });

  test('takes a shared picture on a static host, under any path', async ({ app, page }) => {
    const { board, picture } = await drawPicture(app);
    const files = sirv(`${ROOT}/dist/web`, { dev: true });
    const host = (request, response) =>
      files(Object.assign(request, { url: request.url.replace('/games', '') }), response);
    await withServer(host, async (port) => {
      const url = `http://127.0.0.1:${port}/games/`;
      await page.goto(url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      // As the system does, from a page that has no policy against forms.
      const { share_target: target } = JSON.parse(
        readFileSync(`${ROOT}/dist/web/manifest.webmanifest`),
      );
      const action = new URL(target.action, page.url()).href;
      await page.goto(`${url}licences.txt`);
      await page.setContent(
        `<form action="${action}" method="${target.method}" enctype="${target.enctype}">
          <input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`,
      );
      await page.setInputFiles('input', { name: 'a.png', mimeType: 'image/png', buffer: picture });
      await app.button('Share').click();
      await expect(app.button('Place the grid…')).toBeVisible({ timeout: 30_000 });
      await board.shows(...ROWS);
      await expect(page).toHaveURL(/\/games\/#\/analysis$/);
    });
  });
});
