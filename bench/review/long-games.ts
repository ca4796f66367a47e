import { GameState } from '../../src/core/game-state.ts';
import { neighbours } from '../../src/core/grid.ts';
import { isOpen } from '../../src/core/position.ts';
import { Playthrough } from '../../src/generator/playthrough.ts';
import { Status } from '../../src/solver/knowledge.ts';
import { headerOf } from '../../test/boards.ts';
import { centreOf, openingLayout } from '../../test/positions.ts';

/** A game on a large board: `moves` proved cells are opened, and then a mine beside a number. */
export function longLostGame(size, moves) {
  for (let seed = 0; ; seed++) {
    const layout = openingLayout(size, `long ${seed}`);
    const playthrough = new Playthrough(layout, centreOf(size));
    playthrough.play('chains');
    const { knowledge, opened } = playthrough;
    const game = new GameState({ header: headerOf(size), layout, log: [] });
    const { position, record } = game;
    const open = (cell) => game.apply({ kind: 'open', cell, timeMs: record.log.length * 500 });
    const isShown = (cell) => isOpen(position.tiles[cell]);
    for (const cell of opened.map((padded) => knowledge.cellOf(padded))) {
      if (record.log.length < moves - 1 && !isShown(cell)) open(cell);
    }
    if (game.over || record.log.length < moves - 1) continue;
    const mines = knowledge.paddedWith(Status.mine).map((padded) => knowledge.cellOf(padded));
    open(mines.find((mine) => neighbours(size, mine).some(isShown)));
    return record;
  }
}
