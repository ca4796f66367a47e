import { expect, test } from 'vitest';
import { LEVELS } from '../core/board-size.ts';
import { seededRandom } from '../core/random.ts';
import { Referee } from './referee.ts';

const header = { id: 'a', size: LEVELS.Expert, deal: 'opening', winRule: 'open', origin: 'dealt' };

function started(seed = 'seed') {
  const referee = new Referee({ header, log: [] });
  referee.begin(40, seededRandom(seed), { date: 5, device: 'touch' });
  referee.apply({ kind: 'open', cell: 40, timeMs: 0 });
  return referee;
}

test('the first open deals from the seed, and stamps the header', () => {
  const [one, same, other] = ['a', 'a', 'b'].map((seed) => started(seed).recordToStore);
  expect(one.layout).toEqual(same.layout);
  expect(one.layout).not.toEqual(other.layout);
  expect(one.header).toMatchObject({ date: 5, device: 'touch' });
});

test('disclosing a running game logs the aid once, in the record that gets out too', () => {
  const referee = started();
  expect(referee.disclose('link', 900).log.at(-1)).toEqual({
    kind: 'aid',
    aid: 'link',
    timeMs: 900,
  });
  expect(referee.game.ranked).toBe(false);
  expect(referee.disclose('file').log).toHaveLength(2);
});

test('a game with no mines yet, or a finished one, has nothing to give away', () => {
  const lost = started();
  lost.apply({ kind: 'open', cell: lost.recordToStore.layout.isMine.indexOf(1), timeMs: 1 });
  for (const referee of [new Referee({ header, log: [] }), lost]) {
    referee.disclose('file');
    expect(referee.game.ranked).toBe(true);
  }
});
