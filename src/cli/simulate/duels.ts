// `simulate --bot`. The threads deal, play Surefoot's games and review. The bots are run from this
// thread, which is the one that can end them whatever happens.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '../../core/record.ts';
import { writeFile } from '../../formats/write-file.ts';
import type { DuelCount } from '../../review/duel.ts';
import { causeOf, fileError } from '../command-error.ts';
import { saveFile, WRITE_CAUSES } from '../save-file.ts';
import { BotPlayer } from './bot-player.ts';
import { inOrder, type Pool } from './pool.ts';
import type { Batch, Run } from './run.ts';

export interface DuelOptions {
  readonly bot: string;
  readonly timeout: number;
  /** The folder for the bot's games. */
  readonly save?: string;
  readonly force?: boolean;
}

/** The count of each game in turn. */
export async function* playDuels(
  run: Run,
  all: Batch,
  pool: Pool,
  { bot, timeout, save, force = false }: DuelOptions,
): AsyncGenerator<DuelCount> {
  if (save !== undefined) makeFolder(save);
  const players = Array.from({ length: pool.threads }, () => new BotPlayer(run, bot, timeout));
  const killAll = (): void => players.forEach((player) => player.process.kill());
  process.on('exit', killAll);
  pool.signal.addEventListener('abort', killAll);

  const results = inOrder(all, 1, pool, async ({ from: game }) => {
    const rival = pool.run('playOne', { run, game });
    // By its number, and not by who is free, so that a bot with a seed of its own repeats itself.
    const player = players[(game - all.from) % players.length]!;
    const [record, { won }] = await Promise.all([player.play(game, rival), rival]);
    return { game, record, count: await pool.run('judge', { record, surefootWon: won }) };
  });
  let isComplete = false;
  try {
    for await (const { game, record, count } of results) {
      const name = `game-${game}-${count.wins > 0 ? 'won' : 'lost'}.surefoot`;
      if (save !== undefined) saveGame(join(save, name), record, force);
      yield count;
    }
    isComplete = true;
  } finally {
    if (!isComplete) killAll();
    await Promise.all(players.map((player) => player.process.dismiss()));
  }
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileError(path, causeOf(error, { ...WRITE_CAUSES, EEXIST: 'bots.notFolder' }));
  }
}

function saveGame(path: string, record: GameRecord, replace: boolean): void {
  saveFile(
    path,
    writeFile({ kind: 'recording', recording: { record } }, 'surefoot').bytes,
    replace,
  );
}
