import { expect, test } from './support/app.ts';
import { EXPERT_LINK, winningMoves } from './support/expert.ts';

const FIELD = ['....', '.*..', '....', '...*'];

test('Expert can be won by mouse', async ({ app, page }) => {
  await app.visit(EXPERT_LINK);
  const { x, y, width } = await app.cell([0, 0]).boundingBox();
  for (const { kind, point } of winningMoves()) {
    const button = { open: 'left', mark: 'right', chord: 'middle' }[kind];
    await page.mouse.click(x + (point[0] + 0.5) * width, y + (point[1] + 0.5) * width, { button });
  }
  await expect(app.status).toContainText('You won');
  await expect(app.counter).toHaveText('0');
  await expect(app.result).toContainText('3BV/s');
});

test('a chord with the middle button pastes nothing', async ({ app, page }) => {
  await app.visitBoard(...FIELD);
  await page.evaluate(() => addEventListener('paste', () => (window.hasPasted = true)));
  await app.click([0, 0]);
  await app.click([0, 0], { button: 'middle' });
  expect(await page.evaluate(() => window.hasPasted)).toBeUndefined();
});

test.describe('habits', () => {
  test.beforeEach(async ({ app }) => {
    await app.visitBoard(...FIELD);
    await app.click([0, 0]);
  });

  test('a press only depresses, and the cell under the release is played', async ({
    app,
    page,
  }) => {
    const before = await app.drawing();
    await app.hover([1, 1]);
    await page.mouse.down();
    await expect(app.face.locator('svg')).toHaveAttribute('data-mood', 'pressing');
    expect(await app.drawing()).not.toBe(before);
    await app.hover([1, 0]);
    await page.mouse.up();
    await app.shows('11##', '####', '####', '####');
  });

  test('releasing outside, losing focus or restarting cancels a press', async ({ app, page }) => {
    const interruptions = [
      [() => page.mouse.move(2, 400), '1###'],
      [() => page.evaluate(() => dispatchEvent(new Event('blur'))), '1###'],
      [() => page.keyboard.press('F2'), '####'],
    ];
    for (const [interrupt, topRow] of interruptions) {
      await app.hover([1, 1]);
      await page.mouse.down();
      await interrupt();
      await page.mouse.up();
      await app.shows(topRow, '####', '####', '####');
    }
  });

  test('the 1.5 click flags on the press, then chords', async ({ app, page }) => {
    await app.hover([1, 1]);
    await page.mouse.down({ button: 'right' });
    await expect(app.counter).toHaveText('1');
    await app.hover([0, 0]);
    await page.mouse.down();
    await page.mouse.up();
    await page.mouse.up({ button: 'right' });
    await app.shows('11##', '1F##', '####', '####');
  });

  test('a double-click does not chord the number that it opened', async ({ app }) => {
    await app.flag([1, 1]);
    await app.click([2, 1], { clickCount: 2 });
    await app.shows('1###', '#F1#', '####', '####');
  });

  test('Ctrl+click flags once, and a flag cannot be opened', async ({ app, page }) => {
    await page.keyboard.down('Control');
    await app.click([1, 1]);
    await page.keyboard.up('Control');
    await app.click([1, 1]);
    await app.shows('1###', '#F##', '####', '####');
  });

  test('a chord over a wrong flag loses, shows every mine and locks the board', async ({
    app,
    page,
  }) => {
    await app.flag([1, 0]);
    await app.click([0, 0]);
    await expect(app.status).toContainText('You lost');
    await expect(page.locator('.explosion')).toBeAttached();
    await app.click([3, 0]);
    await app.shows('1X##', '1!##', '####', '###*');
    const [board, result] = [await app.grid.boundingBox(), await app.result.boundingBox()];
    expect(result.x).toBeGreaterThan(board.x + board.width);
  });

  test('the counter goes below zero', async ({ app }) => {
    for (const x of [0, 1, 2]) await app.flag([x, 3]);
    await expect(app.counter).toHaveText('-1');
  });
});

test('the rest of a double-click on a control does not reach the board', async ({ app, page }) => {
  await app.visit('#new=30x16x250');
  await app.click([0, 0]);
  const opened = await app.picture();
  const doubleClick = async (control) => {
    await control.hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
    await expect(control).toBeHidden();
  };
  await page.keyboard.press('p');
  await doubleClick(app.resume);
  await app.shows(...opened);
  await app.choose('Help', 'About');
  await doubleClick(app.button('Close'));
  await app.shows(...opened);
  await page.keyboard.press('F2');
  await app.choose('Game', 'Difficulty');
  await doubleClick(app.front.getByRole('button', { name: /^Start/ }));
  expect((await app.picture()).join('')).toMatch(/^#+$/);
});

test('a click straight after the face or F2 plays', async ({ app, page }) => {
  await app.visit('#new=9x9x10');
  const [face, cell] = [await app.face.boundingBox(), await app.cell([4, 0]).boundingBox()];
  const x = face.x + face.width / 2;
  const restarts = [
    () => page.mouse.click(x, face.y + face.height - 3),
    () => page.keyboard.press('F2'),
  ];
  for (const restart of restarts) {
    await restart();
    await page.mouse.click(x, cell.y + 2, { clickCount: 2 });
    await expect(app.cell([4, 0])).toHaveAccessibleName(/^empty/);
  }
});

test('forced colours draw lines between open cells', async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await app.visitBoard('....', '...*', '....');
  await app.click([0, 0]);
  await app.drawing();
  const colours = await page.locator('.board canvas').evaluate((canvas) => {
    const { data } = canvas
      .getContext('2d')
      .getImageData(0, canvas.height / 6, canvas.width / 2, 1);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(1);
});
