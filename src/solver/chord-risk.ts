import type { Cell } from '../core/grid.ts';
import { neighboursShowing, Tile, type Position } from '../core/position.ts';
import { unproved } from './arrangements.ts';
import { findOdds, type Odds } from './odds.ts';

/**
 * The chance that a chord hits a mine, or `null` if it is beyond the budget. The number has as many
 * flags as mines, so the chord is safe just if every flag is right. The flags are not independent:
 * each is weighed with those before it as given mines.
 *
 * @param odds The position's odds, which must be exact.
 */
export function chordRisk(position: Position, number: Cell, odds: Odds): number | null {
  const doubtful = neighboursShowing(position, number, Tile.flag).filter(
    (flag) => odds.risks[flag] !== 1,
  );
  if (doubtful.length === 0) return 0;
  const tiles = new Uint8Array(position.tiles);
  let allRight = 1;
  for (const flag of doubtful) {
    const { risks, exact } = flag === doubtful[0] ? odds : findOdds({ ...position, tiles });
    if (risks[flag] === 0) return 1;
    if (!exact) return null;
    allRight *= risks[flag]!;
    tiles[flag] = Tile.givenMine;
  }
  return unproved(1 - allRight);
}
