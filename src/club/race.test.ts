import { expect, test } from 'vitest';
import { matchStandings, mostMissed, scoreRound } from './race.ts';

const won = (member, timeMs) => ({ member, name: member, outcome: 'won', opened: 71, timeMs });
const out = (member, opened) => ({ member, name: member, outcome: 'lost', opened, timeMs: 1 });
const marks = (racers) => racers.map(({ member, place, points }) => `${member} ${place} ${points}`);
const closed = (...results) => ({ phase: 'closed', racers: scoreRound(results, true) });

test('those who clear rank by time, the rest by progress, and equals share a place', () => {
  const results = [out('a', 70), won('b', 900), out('c', 9), won('d', 500), out('e', 9)];
  expect(marks(scoreRound(results, true))).toEqual(['a 3 2', 'b 2 4', 'c 4 0', 'd 1 5', 'e 4 0']);
  expect(marks(scoreRound(results, false)).slice(0, 2)).toEqual(['a null 0', 'b 2 0']);
});

test('a match adds up its closed rounds, and parts equals by the rounds that they won', () => {
  const running = { phase: 'racing', racers: scoreRound([won('late', 1)], false) };
  const rounds = [
    closed(won('a', 1), out('b', 5), out('c', 5)),
    closed(out('a', 1), out('b', 9), out('c', 9), out('d', 2), out('e', 2)),
    running,
  ];
  expect(marks(matchStandings(rounds))).toEqual(['a 1 3', 'b 2 3', 'c 2 3', 'd 4 1', 'e 4 1']);
});

test('a pattern that many missed comes before one that a racer missed often', () => {
  const miss = (theme, member, index) => ({ theme, member, game: `${member}'s`, index });
  const misses = [
    ...[1, 2, 3].map((at) => miss('1-1', 'a', at)),
    miss('1-2', 'b', 7),
    miss('1-2', 'a', 9),
  ];
  expect(mostMissed(misses)).toEqual([
    { theme: '1-2', count: 2, racers: 2, example: { game: "b's", index: 7 } },
    { theme: '1-1', count: 3, racers: 1, example: { game: "a's", index: 1 } },
  ]);
});
