// Made-up histories, for tests and benchmarks.

import { dealLayout } from '../src/core/deal.ts';
import { GameState } from '../src/core/game-state.ts';
import { isOpen } from '../src/core/position.ts';
import { seededRandom } from '../src/core/random.ts';
import { makeBackup } from '../src/formats/backup.ts';
import { headerOf } from './boards.ts';

const HOUR_MS = 3_600_000;

/** Game `number` of a history, played in reading order and decided at `timeMs`. */
export function finishedGame(
  number,
  { size = { width: 8, height: 8, mines: 20 }, won = true, timeMs = 60_000, ...fields } = {},
) {
  const layout = dealLayout(size, 'opening', 0, seededRandom(String(number)));
  const header = headerOf(size, {
    id: `game-${number}`,
    date: Date.UTC(2020, 0, 1) + number * HOUR_MS,
    ...fields,
  });
  const game = new GameState({ header, layout, log: [] });
  const cells = [...layout.isMine.keys()].filter((cell) => !layout.isMine[cell]);
  for (const cell of won ? cells : [0, layout.isMine.indexOf(1)]) {
    if (!game.over && !isOpen(game.position.tiles[cell]))
      game.apply({ kind: 'open', cell, timeMs: 0 });
  }
  const { log } = game.record;
  const timed = log.map((entry, index) => ({
    ...entry,
    timeMs: Math.round((timeMs * index) / Math.max(log.length - 1, 1)),
  }));
  return { header, layout, log: timed };
}

/** A backup of `players`, given as `{ id: name }`, and of games as `finishedGame` takes them. */
export async function backupOf(players, games) {
  const items = [
    ...Object.entries(players).map(([id, name]) => ({ type: 'player', player: { id, name } })),
    ...games.map(({ playerId = 'guest', ...game }, number) => ({
      type: 'record',
      playerId,
      game: { record: finishedGame(number, game) },
    })),
  ];
  let text = '';
  for await (const line of makeBackup(items)) text += line;
  return text;
}
