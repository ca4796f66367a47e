import fc from 'fast-check';
import { GameState } from '../src/core/game-state.ts';
import { seededRandom } from '../src/core/random.ts';
import { mineMover } from '../src/referee/guess-rule.ts';
import { Referee } from '../src/referee/referee.ts';
import { headerOf } from './boards.ts';

const smallSizes = fc
  .record({ width: fc.integer({ min: 1, max: 7 }), height: fc.integer({ min: 1, max: 7 }) })
  .chain((grid) => fc.nat((grid.width * grid.height) >> 2).map((mines) => ({ ...grid, mines })));

const moves = (cells) =>
  fc.record(
    { kind: fc.constantFrom('open', 'mark', 'chord'), cell: fc.nat(cells - 1) },
    { requiredKeys: ['kind'] },
  );

const otherActions = fc.constantFrom(
  { kind: 'questions', on: true },
  { kind: 'questions', on: false },
  { kind: 'aid', aid: 'link' },
  { kind: 'pause' },
  { kind: 'undo' },
);

/** Small games played at random, as a live game is: with no layout until the first open. */
export const randomGames = gamesUnder({});
export const randomGamesWithGuessRule = gamesUnder({ guesses: fc.constantFrom('fair', 'strict') });

function gamesUnder(moreRules) {
  return smallSizes.chain((size) =>
    fc
      .record({
        seed: fc.string(),
        deal: fc.constantFrom('opening', 'safe'),
        winRule: fc.constantFrom('open', 'flags'),
        ...moreRules,
        steps: fc.array(
          fc.tuple(
            fc.nat(5000),
            fc.oneof({ arbitrary: moves(size.width * size.height), weight: 9 }, otherActions),
          ),
          { maxLength: 40, size: 'max' },
        ),
      })
      .map(({ seed, steps, ...rules }) => {
        const referee = new Referee({ header: headerOf(size, rules), log: [] }, mineMover(seed));
        const { game } = referee;
        for (const [waitMs, action] of steps) {
          if (action.kind === 'undo' ? !game.canUndo : game.over) continue;
          if (game.paused) referee.apply({ kind: 'resume', timeMs: game.timeMs });
          if (game.isFirstOpen(action)) referee.begin(action.cell, seededRandom(seed), {});
          referee.apply({ ...action, timeMs: game.timeMs + waitMs });
        }
        return new GameState(referee.recordToStore);
      }),
  );
}

export function stateOf(game) {
  const { position, outcome, timeMs, minesLeft, paused, ranked, questionMarks, record } = game;
  return { position, outcome, timeMs, minesLeft, paused, ranked, questionMarks, record };
}

export const randomTracks = fc
  .array(fc.tuple(fc.nat(300), fc.integer({ min: -50, max: 500 }), fc.nat(300), fc.nat(7)))
  .map((steps) => {
    let timeMs = 0;
    return steps.map(([waitMs, x, y, buttons]) => ({ timeMs: (timeMs += waitMs), x, y, buttons }));
  });
