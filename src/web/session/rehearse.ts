import { computed } from '@preact/signals';
import { area } from '../../core/grid.ts';
import type { Header } from '../../core/record.ts';
import { Referee } from '../../referee/referee.ts';
import { afterFrame } from '../platform/after-frame.ts';
import type { GameController } from './controller.ts';
import { Session } from './session.ts';

/** Enough cells for the browser to optimise the flood, and few enough to take a moment. */
const LARGEST = { width: 100, height: 100, mines: 25 };
const ROUNDS = 3;

/** Makes first moves in games that nobody sees, so that the player's own finds the code compiled. */
export function rehearse(controller: GameController): void {
  const isLarge = computed(() => area(controller.session.game.position) > area(LARGEST));
  isLarge.subscribe(() =>
    afterFrame(() => {
      const { header, started } = controller.session.game;
      if (started) return;
      const size = isLarge.value ? LARGEST : header.size;
      for (let round = 0; round < ROUNDS; round++) {
        openOnce({ ...header, size, deal: 'opening', origin: 'dealt', guesses: undefined });
      }
    }),
  );
}

function openOnce(header: Header): void {
  const session = new Session(new Referee({ header, log: [] }));
  session.play({ kind: 'open', cell: 0 }, { at: 0, device: 'mouse' });
}
