// The main journeys, in Firefox and WebKit.

import { makeLink } from '../src/formats/link.ts';
import { layoutOf } from '../test/boards.ts';
import { drawBoard } from '../test/pictures.ts';
import { expect, test } from './support/app.ts';
import { provedOn } from './support/club-play.ts';
import { hostClub } from './support/club.ts';
import { serve } from './support/command.ts';
import { ENGINES } from './support/engines.ts';
import { visitorOf } from './support/visitor.ts';

const BOARD = makeLink({
  kind: 'board',
  layout: layoutOf('.....', '.....', '.*.*.', '.....', '*...*'),
});
const PICTURED = ['00001HHHH', '00012HHHH', '0001HHHHH', '11012HHHH', 'H1001HHHH', 'H2112HHHH'];

const readClock = () => parseInt(document.querySelector('[role=timer]').textContent);
const readWorkerState = async () => (await navigator.serviceWorker.ready).active.state;
const readRows = () =>
  [...document.querySelectorAll('[role=grid] [role=row]')].map((row) =>
    [...row.children].map((cell) => cell.getAttribute('aria-label')[0].replace('e', '0')).join(''),
  );

const JOURNEYS = {
  async play({ engine, server, open, flag, labelOf }) {
    await engine.goto(server.url + BOARD);
    await open([0, 0]);
    await flag([1, 2]);
    await open([0, 1]);
    await labelOf([0, 2]).toMatch(/^1/);
  },

  async resume({ engine, press, labelOf }) {
    // WebKit drops a write that has not begun when the page goes, so the last one is given time.
    const seconds = await engine.evaluate(readClock);
    await expect.poll(() => engine.evaluate(readClock)).toBeGreaterThan(seconds + 1);
    await engine.reload();
    await press('Resume');
    await labelOf([0, 2]).toMatch(/^1/);
    await labelOf([1, 2]).toMatch(/^flag/);
  },

  async hint({ engine, textOf }) {
    await engine.type('h');
    await textOf('section[aria-label=Hint]').toContain('There is a safe cell');
  },

  async review({ open, press, textOf }) {
    await open([4, 4]);
    await textOf('[aria-label=Result]').toContain('You did not have to guess');
    await press('Show the proof');
    await textOf('main.screen').toContain('Needless guess');
  },

  async puzzle({ engine, server, open, textOf, valueOf }) {
    await engine.goto(`${server.url}#/learn/drill/1-2-1`);
    await textOf('.learn-note').toContain('left');
    const answer = await valueOf(() => {
      const { answers, position } = history.state.value.puzzle;
      return [answers[0] % position.width, Math.floor(answers[0] / position.width)];
    });
    await open(answer);
    await textOf('.learn-note').toContain('Right:');
  },

  async screenshot({ paste, labelOf, textOf }) {
    await paste(drawBoard(PICTURED, { seed: 'journey', pitch: 32 }).toBuffer('image/png'));
    await textOf('main.screen').toContain('Place the grid');
    await labelOf([4, 1]).toMatch(/^2/);
    await labelOf([0, 4]).toMatch(/^hidden/);
  },

  async 'backup and import'({ engine, server, elsewhere, paste, press, textOf, valueOf }) {
    await engine.goto(`${server.url}#/progress`);
    await press('Backup');
    await engine.evaluate(() => {
      const addressOf = URL.createObjectURL;
      URL.createObjectURL = (blob) => {
        void blob.text().then((text) => (window.downloaded = text));
        return addressOf(blob);
      };
      // The browser's own window for downloads would take the focus.
      HTMLAnchorElement.prototype.click = () => {};
    });
    await press('Export backup');
    const backup = await valueOf(() => window.downloaded);

    await engine.goto(elsewhere.url);
    await textOf('[role=timer]').toMatch(/^0/);
    await paste(backup);
    await textOf('dialog[open]').toContain('Added 1 game');
  },

  async offline({ engine, elsewhere, open, press, labelOf, textOf }) {
    await expect
      .poll(() => engine.evaluate(readWorkerState), { timeout: 30_000 })
      .toBe('activated');
    await elsewhere.stop();
    await engine.goto(`${elsewhere.url}?offline#new=9x9x10&deal=no-guess`);
    await open([4, 4]);
    await labelOf([4, 4]).toMatch(/^empty/);
    await press('Progress');
    await textOf('main.screen').toContain('Import recordings');
  },

  async club({ engine, club, clickOn, open, press, labelOf, textOf }) {
    // The club's form starts from the board last played alone.
    await engine.goto(`${club.url}#new=7x7x10&deal=no-guess`);
    await labelOf([6, 6]).toMatch(/^hidden/);
    await press('Club');
    await clickOn('.club-join input');
    await engine.type('ann');
    await press('Join');
    await clickOn('main.screen button', 'New game');
    await textOf('.companion').toContain('Club game');
    const rows = () => engine.evaluate(readRows);
    for (let next = [0, 0]; next; [next] = provedOn(await rows(), 10).safe) {
      await open(next);
      await labelOf(next).not.toMatch(/^hidden/);
    }
    await textOf('.top-five').toContain('ann');
    await clickOn('.top-five a');
    await textOf('main.screen table').toContain('ann');
  },
};

for (const [name, { path, launch }] of Object.entries(ENGINES)) {
  test(`the main journeys work in ${name}`, async ({ server }) => {
    if (!path) console.error(`${name} was not found, so its test is skipped.`);
    test.skip(!path);
    test.slow();
    const [elsewhere, club, engine] = await Promise.all([serve(), hostClub(), launch(path)]);
    try {
      for (const [title, journey] of Object.entries(JOURNEYS)) {
        await test.step(title, async () => {
          await journey({ engine, server, elsewhere, club, ...visitorOf(engine) });
          // The app reports any error that it did not expect in this way.
          expect(
            await engine.evaluate(() => document.querySelector('.notice.error')?.textContent),
          ).toBeUndefined();
        });
      }
    } finally {
      await Promise.all([engine.close(), elsewhere.stop(), club.stop()]);
    }
  });
}
