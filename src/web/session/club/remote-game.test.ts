import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { layoutOf } from '../../../../test/boards.ts';
import { cellAt, pointOf } from '../../../core/grid.ts';
import { MOVE_KINDS } from '../../../core/move.ts';
import { isOpen, Tile } from '../../../core/position.ts';
import { recordOfLayout, Referee } from '../../../referee/referee.ts';
import { RemoteGame } from './remote-game.ts';

const LAYOUT = layoutOf('*....', '.....', '...*.', '*....');
const CHARACTERS = '012345678HF?**F';

/** A referee at the far end of a line on which nothing moves until the test says so. */
class FarReferee {
  referee = new Referee(recordOfLayout(LAYOUT));
  answers = [];
  asked = [];
  told = [];
  refusal = undefined;
  connection = {
    send: (message) => this.asked.push(message),
    listen: (listener) => ((this.listener = listener), () => {}),
  };
  call = async () => this.snapshot();

  get status() {
    const { outcome } = this.referee.game;
    return { outcome, timeMs: 0, penaltyMs: 0, sealed: false, wrongFlags: [], hit: [] };
  }

  snapshot() {
    const { position, started, over } = this.referee.game;
    const rows = Array.from(position.tiles, (tile) => CHARACTERS[tile])
      .join('')
      .match(/.{5}/g);
    const moves = this.answers.length;
    return { ...this.status, id: 'g', board: '5x4x3', rows, moves, running: started && !over };
  }

  play(kind, cell) {
    const { tiles } = this.referee.game.position;
    const changes = this.referee
      .apply({ kind, cell, timeMs: 0 })
      .map((each) => [...pointOf(LAYOUT, each), CHARACTERS[tiles[each]]]);
    this.answers.push({ ...this.status, changes, move: `${kind} ${cell}` });
  }

  receive() {
    for (const { game, number, kind, cell: point } of this.asked.splice(0)) {
      const cell = cellAt(LAYOUT, point);
      const isNext = number === this.answers.length + 1;
      const code = this.refusal ?? (this.referee.game.over ? 'game-over' : undefined);
      if (isNext && !code) this.play(kind, cell);
      const answer = this.answers[number - 1];
      const error = { code: isNext ? code : 'out-of-step' };
      const isAnswered = answer?.move === `${kind} ${cell}`;
      this.told.push({
        game,
        number,
        ...(isAnswered ? { type: 'moved', ...answer } : { type: 'refused', error }),
      });
    }
  }

  deliver() {
    for (const message of this.told.splice(0)) this.listener(message);
  }

  reconnect() {
    this.asked = [];
    this.told = [];
    this.listener({ type: 'welcome' });
  }

  async settle() {
    for (let turn = 0; turn < 4; turn++) {
      this.receive();
      this.deliver();
      await vi.advanceTimersByTimeAsync(1000);
    }
  }
}

function start() {
  const far = new FarReferee();
  const listener = { answered: vi.fn(), refused: vi.fn() };
  const remote = new RemoteGame(far.snapshot(), far, listener);
  return { far, listener, remote, play: (kind, cell) => remote.play({ kind, cell }, 'mouse') };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('an open is expected and a flag is shown before either is answered', async () => {
  const { far, remote, play } = start();
  play('open', 1);
  play('mark', 0);
  play('mark', 1);
  play('chord', 1);
  expect([...remote.position.tiles.slice(0, 3)]).toEqual([Tile.flag, Tile.hidden, Tile.hidden]);
  expect([0, 1, 2].map((cell) => isOpen(remote.expected.tiles[cell]))).toEqual([
    false,
    true,
    false,
  ]);
  expect(remote.minesLeft).toBe(2);

  await far.settle();
  expect([...remote.position.tiles.slice(0, 3)]).toEqual([Tile.flag, 1, 0]);
});

test('however the line fails, the referee gets each move once and in order', async () => {
  const move = fc.tuple(fc.constantFrom(...MOVE_KINDS), fc.nat(19));
  const event = fc.constantFrom('receive', 'deliver', 'reconnect', 'fail', 'recover', 'wait');
  const property = fc.asyncProperty(
    fc.array(fc.oneof(move, event), { size: 'medium' }),
    async (steps) => {
      const { far, remote, play } = start();
      const near = new FarReferee();
      for (const step of steps) {
        if (Array.isArray(step)) {
          play(...step);
          if (!near.referee.game.over) near.play(...step);
        } else if (step === 'wait') await vi.advanceTimersByTimeAsync(1000);
        else if (step === 'fail') far.refusal = 'database-down';
        else if (step === 'recover') far.refusal = undefined;
        else far[step]();
      }
      far.refusal = undefined;
      await far.settle();
      remote.close();
      expect(far.referee.game.log).toEqual(near.referee.game.log);
      const shown = Array.from(remote.position.tiles, (tile) => CHARACTERS[tile]).join('');
      expect(shown).toBe(near.snapshot().rows.join(''));
      expect(remote.delay.value).toBeUndefined();
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a move on a board that another device has changed is dropped, and the board catches up', async () => {
  const { far, listener, remote, play } = start();
  far.play('open', 1);
  play('mark', 19);
  await far.settle();
  expect(listener.refused).toHaveBeenCalledWith({ code: 'out-of-step' });
  expect([remote.position.tiles[1], remote.position.tiles[19]]).toEqual([1, Tile.hidden]);

  play('mark', 0);
  await far.settle();
  expect(far.answers.map(({ move }) => move)).toEqual(['open 1', 'mark 0']);
});

test('the clock starts with the answer to the first open, and not with a flag', async () => {
  const { far, remote, play } = start();
  play('mark', 0);
  await far.settle();
  expect(remote.timeMs()).toBe(0);
  play('open', 1);
  await far.settle();
  expect(remote.timeMs()).toBe(4000);
});
