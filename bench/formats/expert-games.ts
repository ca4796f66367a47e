import { LEVELS } from '../../src/core/board-size.ts';
import { dealLayout } from '../../src/core/deal.ts';
import { neighbours } from '../../src/core/grid.ts';
import { Minefield } from '../../src/core/minefield.ts';
import { isOpen, isOpenable, Tile } from '../../src/core/position.ts';
import { seededRandom } from '../../src/core/random.ts';
import { centreOf } from '../../src/formats/mouse/events.ts';

/** The public Expert recordings have from 2,000 to 12,000 events. */
const EVENTS_A_GAME = 8000;
const GESTURES = { open: ['lc', 'lr'], mark: ['rc', 'rr'], chord: ['lc', 'rc', 'lr', 'rr'] };

/** The moves of a player who sees the mines, and flags and chords wherever one flag is enough. */
function winningMoves(layout) {
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  const { tiles } = field.position;
  const moves = [];
  const play = (kind, cell) => {
    if (field.play({ kind, cell }).length > 0) moves.push({ kind, cell });
  };
  layout.isMine.forEach((mine, cell) => {
    if (mine) return;
    if (!isOpen(tiles[cell])) play('open', cell);
    const covered = neighbours(layout, cell).filter((near) => isOpenable(tiles[near]));
    const mines = covered.filter((near) => layout.isMine[near]);
    if (mines.length > 1 || mines.length === covered.length) return;
    if (tiles[mines[0]] === Tile.hidden) play('mark', mines[0]);
    play('chord', cell);
  });
  return moves;
}

/** A won game, at 100 events a second, in which the pointer glides from each move to the next. */
export function expertGame(seed, eventCount = EVENTS_A_GAME) {
  const layout = dealLayout(LEVELS.Expert, 'opening', 0, seededRandom(seed));
  const moves = winningMoves(layout);
  const steps = Math.round(eventCount / moves.length) - 3;
  const events = [];
  const add = (kind, pixel) =>
    events.push({ kind, timeMs: Math.max(events.length - 1, 0) * 10, ...pixel });
  for (const { kind, cell } of moves) {
    const [from, to] = [events.at(-1), centreOf(layout, cell)];
    for (let step = 1; from && step <= steps; step++) {
      const along = (axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      add('mv', { x: along('x'), y: along('y') + (step % 2) });
    }
    for (const gesture of GESTURES[kind]) add(gesture, to);
  }
  return { layout, events };
}
