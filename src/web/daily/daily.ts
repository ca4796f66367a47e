import { engine } from '../engine/engine.ts';
import { greetGame, switchTo } from '../play/commands.ts';
import { playDaily, session } from '../play/current.ts';
import { continueSave } from '../play/restore.ts';
import { readSummaries } from '../storage/history.ts';
import { readShelf } from '../storage/shelf.ts';
import { reportTrouble } from '../storage/trouble.ts';
import { localDay } from '../ui/format.ts';
import { notify } from '../ui/notices.tsx';

/** Starts today's board, or goes back to the first attempt if that is unfinished. */
export async function startDaily(): Promise<void> {
  const today = localDay(Date.now());
  const { over, record } = session.value.game;
  if (record.header.day === today && !over) {
    greetGame();
    return;
  }

  const { saveId, played } = await attemptAt(today);
  if (saveId && (await continueSave(saveId))) return;
  const board = await engine.run((tasks) => tasks.dailyBoard(today));
  if (!board) return;
  const isFirst = !played && record.header.day !== today;
  switchTo(() => playDaily(today, board, isFirst));
  if (!isFirst) notify('You have had today’s attempt, so this one is practice.');
}

/** One attempt a browser, whoever made it: the next player may have been watching. */
async function attemptAt(day: string): Promise<{ saveId?: string; played?: boolean }> {
  try {
    const [saves, games] = await Promise.all([readShelf(), readSummaries()]);
    const save = saves.find(
      ({ game: { record } }) => record.header.origin === 'daily' && record.header.day === day,
    );
    return { saveId: save?.id, played: games.some((game) => game.day === day) };
  } catch (error) {
    reportTrouble(error);
    return {};
  }
}
