import { area } from '../../core/grid.ts';
import type { Header } from '../../core/record.ts';
import { Referee } from '../../referee/referee.ts';
import { Session } from './session.ts';

/** Enough cells for the browser to optimise the flood, and few enough to take a moment. */
const LARGEST = { width: 100, height: 100, mines: 25 };
const ROUNDS = 3;

/** Makes first moves in games that nobody sees, so that the player's own finds the code compiled. */
export function rehearse(coming: Header): void {
  const size = area(coming.size) > area(LARGEST) ? LARGEST : coming.size;
  const header: Header = { ...coming, size, deal: 'opening', origin: 'dealt' };
  for (let round = 0; round < ROUNDS; round++) {
    const session = new Session(new Referee({ header, log: [] }));
    session.play({ kind: 'open', cell: 0 }, { at: 0, device: 'mouse' });
  }
}
