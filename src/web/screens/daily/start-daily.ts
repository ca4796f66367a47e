import { sameSize } from '../../../core/board-size.ts';
import { DAILY_SIZES, type DailyKind } from '../../../core/daily-kind.ts';
import type { DailyBoard } from '../../../generator/daily.ts';
import { readDailyAttempts } from '../../data/storage/daily-attempts.ts';
import { localDay } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import type { PlayArea } from '../../session/play-area.ts';

/**
 * Goes back to a board's attempt if that is unfinished, and otherwise starts the board: ranked if it
 * is today's and has had no attempt, and as practice if not.
 */
export async function startDaily(play: PlayArea, day: string, kind: DailyKind): Promise<void> {
  const board = await play.data.engine.run((tasks) => tasks.dailyBoard(day, kind));
  // The player may have gone elsewhere while it was made.
  if (!board || play.ui.route.peek().screen !== 'daily') return;
  await inTurn(async () => {
    await play.controller.autosave.settled();
    await startOrContinue(play, day, kind, board);
    await play.controller.autosave.settled();
  });
}

async function startOrContinue(
  play: PlayArea,
  day: string,
  kind: DailyKind,
  board: DailyBoard,
): Promise<void> {
  const { controller, data, ui } = play;
  const size = DAILY_SIZES[kind];
  const isToday = day === localDay(Date.now());
  // The game in hand is asked first, since it is there even when storage is not.
  const { header, started, over } = controller.session.game;
  const isInHand = header.day === day && sameSize(header.size, size) && !controller.isTakenOver;
  if (isInHand && started && !over) {
    play.show();
    return;
  }

  const attempts = await readDailyAttempts(data.db).catch(data.db.reportFault);
  const save = attempts?.saveOf(day, size);
  // A board that was never begun is no attempt, and does not outlast its day.
  if (save && (isToday || save.game.started)) {
    // If it cannot be continued, another tab has just ended it or put it away.
    if (await controller.continueSave(save.id)) play.show();
    else await startOrContinue(play, day, kind, board);
    return;
  }

  const isSpent = (isInHand && over) || attempts?.isSpent(day, size);
  play.switchTo(() => controller.playDaily(day, board, isToday && !isSpent));
  if (isToday && isSpent) ui.notify(say('daily.nowPractice'));
}

/** Keeps two tabs from each finding no attempt, and starting one. Plain HTTP has no locks. */
async function inTurn(work: () => Promise<void>): Promise<void> {
  const { locks } = navigator as Partial<Navigator>;
  // Asking for the list fails where storage is refused, as taking a lock would.
  const canLock = await locks?.query().catch(() => undefined);
  await (locks && canLock ? locks.request('daily', work) : work());
}
