import type { Database } from '../../data/storage/database.ts';
import { readSummaries } from '../../data/storage/history.ts';
import { readShelf } from '../../data/storage/shelf.ts';
import { localDay } from '../../platform/format.ts';
import type { PlayArea } from '../../session/play-area.ts';

/** Starts today's board, or goes back to the first attempt if that is unfinished. */
export async function startDaily(play: PlayArea): Promise<void> {
  const { controller, data, ui } = play;
  const today = localDay(Date.now());
  const { over, header } = controller.session.game;
  if (header.day === today && !over) {
    play.show();
    return;
  }

  const { saveId, played } = await attemptAt(data.db, today);
  if (saveId && (await controller.continueSave(saveId))) return;
  const board = await data.engine.run((tasks) => tasks.dailyBoard(today));
  if (!board) return;
  const isFirst = !played && header.day !== today;
  play.switchTo(() => controller.playDaily(today, board, isFirst));
  if (!isFirst) ui.notify('You have had today’s attempt, so this one is practice.');
}

/** One attempt a browser, whoever made it: the next player may have been watching. */
async function attemptAt(
  db: Database,
  day: string,
): Promise<{ saveId?: string; played?: boolean }> {
  try {
    const [saves, games] = await Promise.all([readShelf(db), readSummaries(db)]);
    const save = saves.find(
      ({ game: { record } }) => record.header.origin === 'daily' && record.header.day === day,
    );
    return { saveId: save?.id, played: games.some((game) => game.day === day) };
  } catch (error) {
    db.reportFault(error);
    return {};
  }
}
