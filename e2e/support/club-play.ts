// Playing a club's boards, whose mines a test cannot know, by what the solver proves.

import { Tile } from '../../src/core/position.ts';
import { findOdds } from '../../src/solver/odds.ts';

/** What is proved of a board, given as `App.picture` gives it. */
export function provedOn(rows, mines) {
  const width = rows[0].length;
  const tiles = Array.from(rows.join(''), (symbol) =>
    /\d/.test(symbol) ? Number(symbol) : Tile.hidden,
  );
  const { risks } = findOdds({ width, height: rows.length, mines, tiles });
  const pointsAt = (risk) =>
    tiles.flatMap((tile, cell) =>
      tile === Tile.hidden && risks[cell] === risk
        ? [[cell % width, Math.floor(cell / width)]]
        : [],
    );
  return { safe: pointsAt(0), mines: pointsAt(1) };
}

/** Has a member open the cells that `choose` picks from what is proved, until the game ends. */
export async function playOut({ call }, game, choose = ({ safe }) => safe) {
  for (;;) {
    const { rows, board, moves, outcome, running } = await call('game', { game });
    if (outcome !== 'unfinished') return;
    const cells = running ? choose(provedOn(rows, Number(board.split('x')[2]))) : [[0, 0]];
    for (const [index, cell] of cells.entries()) {
      const answer = await call('move', { game, number: moves + index + 1, kind: 'open', cell });
      if (answer.outcome !== 'unfinished') break;
    }
  }
}

/** For `playOut`: opens a mine as soon as one is proved and a safe cell is there to be missed. */
export function blunder({ safe, mines }) {
  return mines.length > 0 ? mines.slice(0, 1) : safe.slice(0, 1);
}

/** A board that its first open clears sets no time, so this one is dense. */
export async function setScore(member) {
  const { id } = await member.call('newGame', { board: '7x7x10', deal: 'no-guess' });
  await playOut(member, id);
}
