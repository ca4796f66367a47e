import { App, expect, PHONE, test as base } from './support/app.ts';
import { provedOn, setScore } from './support/club-play.ts';
import { hostBehindProxy } from './support/club-proxy.ts';

// Each club here is behind a proxy, under a path. Its name is no loopback name, so over plain HTTP
// the page is an insecure context, as on a LAN.
const test = base.extend({
  scheme: 'http',
  club: async ({ scheme }, use) => {
    const club = await hostBehindProxy(scheme, '/games/mines/');
    await use(club);
    await club.stop();
  },
});

const overHttps = test.extend({ scheme: 'https' });

test.use({
  ignoreHTTPSErrors: true,
  launchOptions: {
    executablePath: process.env.SUREFOOT_BROWSER,
    args: ['--host-resolver-rules=MAP club.test 127.0.0.1', '--no-proxy-server'],
  },
});

/** Width, height and mines. It is dense, so that no opening clears it. */
const SIZE = [7, 7, 12];

async function join(app, link, name) {
  await app.page.goto(link);
  await app.page.getByLabel('Name').fill(name);
  await app.button('Join').click();
  await expect(app.page.getByLabel('Name')).toBeHidden();
}

function openPage(app, name) {
  const pages = app.page.getByRole('navigation', { name: 'Pages of the club' });
  return pages.getByRole('link', { name }).click();
}

async function startGame(app, size) {
  await chooseBoard(app.page, size);
  await app.page.getByLabel('The first click gives').selectOption('No guessing');
  await app.page.getByRole('main').getByRole('button', { name: 'New game' }).click();
  await app.grid.waitFor();
}

async function openRoom(app, rounds, mineRule) {
  await app.button('Open a room').click();
  const dialog = app.page.getByRole('dialog');
  await chooseBoard(dialog, SIZE);
  await dialog.getByLabel('Rounds').selectOption(rounds);
  await dialog.getByLabel('Hitting a mine').selectOption(mineRule);
  await dialog.getByRole('button', { name: 'Open a room' }).click();
  await app.button('Start').waitFor();
}

/** Presses a button, and then the one of the same name in the question that follows. */
async function confirm(app, name) {
  await app.button(name).click();
  await app.page.getByRole('dialog').getByRole('button', { name }).click();
}

/** Over plain HTTP there is no clipboard, so the page shows a link for copying by hand. */
async function copyLink({ page }, within) {
  await within.getByRole('button', { name: 'Copy the link' }).click();
  const dialog = page.getByRole('dialog', { name: 'Copy the link' });
  const link = await dialog.getByRole('textbox').inputValue();
  await dialog.getByRole('button', { name: 'Close' }).click();
  return link;
}

async function chooseBoard(within, size) {
  await within.getByLabel('Board').selectOption('Custom');
  for (const [index, field] of ['Width', 'Height', 'Mines'].entries())
    await within.getByLabel(field).fill(String(size[index]));
}

/** Like `App.picture`, but empty once the board has given way to the standings. */
function rowsOn({ grid }) {
  const symbolOf = (label) => ({ e: '0', h: '#' })[label[0]] ?? label[0];
  return grid
    .evaluateAll(([one]) =>
      [...(one?.children ?? [])].map((row) => [...row.children].map((cell) => cell.ariaLabel)),
    )
    .then((rows) => rows.map((labels) => labels.map(symbolOf).join('')));
}

async function press(app, [x, y]) {
  if (app.page.viewportSize().width > 400) await app.click([x, y]);
  else await app.page.touchscreen.tap(...Object.values(await app.centreOf([x, y])));
}

/** Opens safe cells until the board is won, or `find` finds something in what is proved. */
async function playSafely(app, find = () => undefined) {
  await expect.poll(async () => (await rowsOn(app)).join()).toMatch(/\d/);
  const flags = (await rowsOn(app)).join().match(/f/g)?.length ?? 0;
  const mines = Number(await app.counter.textContent()) + flags;
  for (;;) {
    const rows = await rowsOn(app);
    const proved = rows.length > 0 ? provedOn(rows, mines) : { safe: [], mines: [] };
    const found = find(proved, rows);
    if (found || proved.safe.length === 0) return found;
    await press(app, proved.safe[0]);
    await expect.poll(() => rowsOn(app), { intervals: [20] }).not.toEqual(rows);
  }
}

async function hitMine(app) {
  const findMine = ({ mines }, rows) => mines.find(([x, y]) => rows[y][x] === '#');
  await press(app, await playSafely(app, findMine));
}

overHttps(
  'over HTTPS, a laptop and a phone race a match on a projector',
  async ({ app, page, club, browser }) => {
    test.slow();
    await join(app, club.hostLink, 'Ann');
    expect(page.url()).toBe(`${club.publicUrl}#/club`);
    await openRoom(app, '2', 'A mine costs 60 s');

    const wall = new App(await page.context().newPage());
    await wall.page.goto(page.url().replace('/room/', '/projector/'));
    const phone = new App(await (await browser.newContext(PHONE)).newPage());
    await join(phone, club.joinLink, '<b>Bo</b>');
    await phone.button('Join').click();
    await expect(phone.front).toContainText('Waiting for Ann to start.');
    await expect(wall.front).toContainText('<b>Bo</b>');

    await app.button('Start').click();
    await hitMine(phone);
    await expect(phone.page.getByRole('region', { name: 'Round 1 of 2' })).toContainText('+60 s');
    const before = await phone.picture();
    await phone.page.reload();
    await phone.shows(...before);
    await playSafely(phone);
    await expect(wall.page.getByRole('progressbar', { name: 'Bo' })).toHaveAttribute(
      'aria-valuenow',
      '100',
    );
    expect((await app.picture()).join()).toContain('#');
    await playSafely(app);
    await expect(phone.front).toContainText('Ann wins round 1');

    // Whoever has wandered off is called back.
    await phone.goTo('Learn');
    await wall.button('Next round').click();
    await phone.button('Go to the race').click();
    await hitMine(phone);
    await confirm(phone, 'Give up');
    await playSafely(app);
    await expect(wall.front).toContainText('Ann wins the match');
    expect((await wall.table('Standings')).map(([, name]) => name)).toEqual(['Ann', '<b>Bo</b>']);

    await wall.page.getByRole('link', { name: 'Replays' }).click();
    await expect(wall.page.getByRole('grid')).toHaveCount(2);
    await wall.page.getByRole('link', { name: 'Missed patterns' }).click();
    await wall.page
      .getByRole('list', { name: 'Missed patterns' })
      .getByRole('link')
      .first()
      .click();
    await expect(wall.page).toHaveURL(/#\/learn\/lesson\//);

    await phone.page.goto(`${club.publicUrl}#/progress/history?category=all`);
    await expect.poll(async () => (await phone.table('Games')).length).toBe(2);
    await phone.page.context().close();
  },
);

test('a room’s link leads into a race, which a mine ends and a sleep does not', async ({
  app,
  page,
  club,
  browser,
}) => {
  await join(app, club.joinLink, 'Ann');
  await openRoom(app, '1', 'A mine ends your round');
  const phone = new App(await (await browser.newContext(PHONE)).newPage());
  await join(phone, await copyLink(app, page), 'Bo');
  await expect(page.getByRole('list', { name: '2 players' })).toContainText('Bo');
  await app.button('Start').click();

  // The line is dead when the round starts, as for a phone that sleeps through the countdown.
  await phone.grid.waitFor();
  club.isDown = true;
  club.cut();
  await phone.page.getByText('Go!').waitFor();
  club.isDown = false;
  await hitMine(phone);
  await phone.page.getByRole('heading', { name: 'Mine hit. Waiting for the others' }).waitFor();
  expect((await phone.picture()).join('').match(/[*!]/g)).toEqual(['!']);

  await confirm(app, 'Give up');
  await expect(phone.page.getByRole('table', { name: 'Standings' })).toContainText('Ann');
  await phone.page.context().close();
});

test('with 150 ms of delay each way, no fast click is lost or reordered', async ({
  app,
  page,
  club,
}) => {
  await join(app, club.joinLink, 'Ann');
  await startGame(app, [16, 16, 50]);
  await app.click([0, 0]);
  const { safe, mines } = await playSafely(app, (proved) => proved.mines.length > 0 && proved);
  const [number, mine] = [await app.centreOf(safe[0]), await app.centreOf(mines[0])];

  // Nothing comes back at first, to show what the page does by itself.
  club.delayMs = 150;
  const release = club.hold();
  const drawing = await app.drawing();
  await page.mouse.click(number.x, number.y);
  expect(await app.drawing()).not.toBe(drawing);
  await expect(app.cell(safe[0])).toHaveAccessibleName(/^hidden/);
  await page.mouse.click(mine.x, mine.y, { button: 'right' });
  await page.mouse.click(number.x, number.y);
  await expect(app.cell(mines[0])).toHaveAccessibleName(/^flag/);
  release();
  for (let turn = 0; turn < 4; turn++) await page.mouse.click(mine.x, mine.y, { button: 'right' });
  club.cut();
  await page.mouse.click(number.x, number.y, { button: 'middle' });
  await expect(app.cell(safe[0])).not.toHaveAccessibleName(/^hidden/);

  club.delayMs = 0;
  await page.getByRole('status').filter({ hasNotText: /^Flag/ }).waitFor();
  await hitMine(app);
  await expect(app.result).toContainText('Avoidable');
  const other = await club.join('Bo');
  const { log } = await other.call('record', { game: page.url().split('/').at(-1) });
  const moves = log.map(([, kind, cell]) => `${kind} ${cell}`);
  const [open, mark, chord] = [`open ${safe[0]}`, `mark ${mines[0]}`, `chord ${safe[0]}`];
  const burst = [open, mark, chord, mark, mark, mark, mark, chord];
  expect(moves.slice(moves.indexOf(open)).slice(0, burst.length)).toEqual(burst);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
});

test('a game outlasts a killed server, and a daily keeps its secret', async ({
  app,
  page,
  club,
}) => {
  await page.goto(`${club.publicUrl}#new=16x16x40`);
  await app.click([7, 7]);
  const solo = await app.picture();
  await app.goTo('Club');
  await page.getByLabel('Name').fill('Ann');
  await app.button('Join').click();
  await expect(app.front).toContainText('needs an invitation');
  await join(app, club.joinLink, 'Ann');

  await openPage(app, 'Daily');
  await app.button('Play: Small daily').click();
  await app.grid.waitFor();
  club.isDown = true;
  await club.restart();
  await expect(app.alert).toContainText('Reconnecting');
  await page.keyboard.press('Space');
  club.isDown = false;
  await expect(app.status).toContainText('opened');
  await hitMine(app);
  await expect(app.result).toContainText('stay hidden');
  expect((await app.picture()).join('').match(/[*!]/g)).toEqual(['!']);

  await app.goTo('Play');
  await app.resume.click();
  await app.shows(...solo);
});

test('a club game of another size leaves no range of 3BV behind', async ({ app, page, club }) => {
  await page.goto(club.publicUrl);
  await app.choose('Game', 'Difficulty');
  await app.front.getByLabel('Choose the 3BV').check();
  await app.front.getByLabel('Least 3BV').fill('44');
  await app.front.getByLabel('Most 3BV').fill('45');
  await app.button('Start').click();
  const companion = page.locator('.companion');
  await expect(companion).toContainText('3BV 44–45');

  await join(app, club.joinLink, 'Ann');
  await startGame(app, SIZE);
  await page.goto(club.publicUrl);
  await expect(app.grid.getByRole('row')).toHaveCount(SIZE[1]);
  await expect(companion).not.toContainText('3BV 44–45');
});

test('the host strikes, renames and removes; a link adds a device', async ({
  app,
  page,
  club,
  browser,
}) => {
  const bo = await club.join('Bo');
  await setScore(bo);
  await join(app, club.hostLink, 'Ann');
  await openPage(app, 'Scores');
  await page.getByRole('radio', { name: 'This week' }).check();
  await page.getByRole('table').getByRole('link').click();
  await expect(page.getByRole('main', { name: 'Review' })).toContainText('Bo');
  await page.goBack();
  await confirm(app, 'Strike this score');
  await expect(app.front).toContainText('No scores yet');

  await openPage(app, 'Members');
  await app.button('Add a device: Bo').click();
  const link = await copyLink(app, page.getByRole('dialog'));
  await app.button('Close').click();
  const phone = new App(await (await browser.newContext(PHONE)).newPage());
  await phone.page.goto(link);
  await openPage(phone, 'Members');
  await expect(phone.button('Remove: Ann')).toBeHidden();

  await app.button('Rename: Bo').click();
  await app.front.getByRole('textbox').fill('Bob');
  await page.keyboard.press('Enter');
  await expect(phone.front).toContainText('Playing as Bob');
  await app.button('Remove: Bob').click();
  await app.front.getByRole('button', { name: 'Remove' }).click();
  await expect(phone.front).toContainText('no longer knows this device');
  await phone.page.context().close();
});

test('served by no club, the app has no Club and asks for none', async ({ app, page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await app.visit();
  await expect(page.getByRole('link', { name: 'Club' })).toBeHidden();
  expect(requests.join()).not.toMatch(/api|club/);
});
