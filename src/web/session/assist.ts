import { obviousMines } from '../../core/obvious-mines.ts';
import { isOpen, Tile, tileAt } from '../../core/position.ts';
import { hasAid } from '../../core/record.ts';
import type { PlayArea } from './play-area.ts';

/**
 * Flags the obvious mines after each move that opens something, while the setting is on. It never
 * costs a game a rank that it began with, nor the day's one attempt at a daily board.
 */
export function flagObviousMines({ controller, data, lastMove }: PlayArea): void {
  lastMove.subscribe((move) => {
    const { session } = controller;
    const { game } = session;
    if (!move || !data.settings.value.flagsObvious || !session.running) return;
    const opened = move.changed.filter((cell) => isOpen(tileAt(game.position, cell))).length;
    const mayBecomePractice = opened === game.opened && game.header.origin !== 'daily';
    if (opened === 0 || (game.ranked && !mayBecomePractice)) return;

    if (!hasAid(game.log, 'flags')) session.useAid('flags');
    const input = { at: performance.now(), device: game.header.device };
    for (const cell of obviousMines(game.position)) {
      if (tileAt(game.position, cell) === Tile.question)
        session.play({ kind: 'mark', cell }, input);
      session.play({ kind: 'mark', cell }, input);
    }
  });
}
