// A player's games on one board, by which a challenge knows its answers without keeping any list.

import { sameSize } from '../../core/board-size.ts';
import { layoutId } from '../../core/layout-id.ts';
import type { Layout } from '../../core/layout.ts';
import type { GameRecord } from '../../core/record.ts';
import { surveyLayout } from '../../core/survey.ts';
import { caveatsOf, type Entrant } from '../../formats/challenge.ts';
import { categoryOf } from '../../scoring/summary.ts';
import type { Database } from './storage/database.ts';
import { readRecord, readSummaries } from './storage/history.ts';

/** The player's finished games on a layout, in the order of finishing. */
export async function readGamesOn(
  db: Database,
  layout: Layout,
  playerId: string,
): Promise<GameRecord[]> {
  const { bbbv, islands, openings } = surveyLayout(layout);
  const alike = (await readSummaries(db)).filter(
    (game) =>
      game.playerId === playerId &&
      game.bbbv === bbbv &&
      game.islands === islands &&
      game.openings === openings.length &&
      sameSize(categoryOf(game.category).size, layout),
  );
  const id = layoutId(layout);
  const filed = await Promise.all(alike.map((game) => readRecord(db, game.id)));
  return filed.flatMap((each) =>
    each?.game.layout && layoutId(each.game.layout) === id ? [each.game.record] : [],
  );
}

/**
 * A challenge's board came in its link, but is new to whoever has not played it before.
 *
 * @param played From `readGamesOn`. The game itself may not be among them yet.
 */
export function asEntrant(record: GameRecord, played: readonly GameRecord[], name = ''): Entrant {
  const { id, origin, challenge } = record.header;
  const isFirst = (played[0]?.header.id ?? id) === id;
  return {
    name,
    record,
    caveats: caveatsOf(record, origin === 'known' && !(challenge && isFirst)),
  };
}
