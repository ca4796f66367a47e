import { LEVELS } from '../../src/core/board-size.ts';
import { dealLayout } from '../../src/core/deal.ts';
import { pointOf } from '../../src/core/grid.ts';
import { Minefield } from '../../src/core/minefield.ts';
import { isOpen, openableNeighbours } from '../../src/core/position.ts';
import { seededRandom } from '../../src/core/random.ts';
import { makeLink } from '../../src/formats/link.ts';

const START = 7 * 30 + 14;
const layout = dealLayout(LEVELS.Expert, 'opening', START, seededRandom('expert'));

export const EXPERT_LINK = makeLink({ kind: 'board', layout, start: START });

/** The moves that win that board, outward from its start, with opens, flags and chords. */
export function winningMoves() {
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  const { position } = field;
  const moves = [];
  const play = (kind, cell) => {
    if (field.play({ kind, cell }).length > 0) moves.push({ kind, point: pointOf(layout, cell) });
  };
  const distance = (cell) => Math.hypot((cell % 30) - 14, Math.floor(cell / 30) - 7);
  for (const cell of [...layout.isMine.keys()].sort((a, b) => distance(a) - distance(b))) {
    if (layout.isMine[cell]) continue;
    if (!isOpen(position.tiles[cell])) play('open', cell);
    const covered = openableNeighbours(position, cell);
    const mines = covered.filter((near) => layout.isMine[near]);
    if (covered.length - mines.length <= mines.length) continue;
    for (const mine of mines) play('mark', mine);
    play('chord', cell);
  }
  return moves;
}
