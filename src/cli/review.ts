import { Command } from 'commander';
import type { GameRecord } from '../core/record.ts';
import { readFile } from '../formats/read-file.ts';
import { recordIn, reviewOf } from '../library/review.ts';
import { digestOf, totalDigests, type Digest } from '../review/digest.ts';
import { reviewGame } from '../review/review.ts';
import { reviewDeeply } from '../review/second-opinion.ts';
import { forEachInput } from './batch.ts';
import { jsonLine, print, write } from './output.ts';
import { tellGame, tellOpinions, tellTotals } from './story.ts';

interface Options {
  readonly json?: boolean;
  readonly deep?: boolean;
}

export function reviewCommand(): Command {
  return new Command('review')
    .description('judge each move of recorded games: was it you, or the odds?')
    .argument('<files...>', 'recordings in any supported format, or - for stdin')
    .option('--deep', 'also weigh each guess against the best one, at up to a second a guess')
    .option('--json', 'print a line of JSON for each file')
    .action((files: string[], options: Options) =>
      (options.json ? asJson : asText)(files, options),
    );
}

function reviewAt(record: GameRecord, { deep }: Options): ReturnType<typeof reviewDeeply> {
  return deep ? reviewDeeply(record) : { ...reviewGame(record), opinions: new Map() };
}

function asJson(files: readonly string[], options: Options): Promise<void> {
  return forEachInput(
    files,
    (bytes, file) => {
      const record = recordIn(readFile(bytes, file));
      const review = reviewAt(record, options);
      const { moves, ...game } = reviewOf(record, review);
      const chancesAt = (index: number): unknown =>
        review.opinions.get(review.moves[index]!)?.chances;
      return jsonLine({
        file,
        ...game,
        moves: moves.map((move, index) => ({ ...move, winChances: chancesAt(index) })),
      });
    },
    write,
  );
}

async function asText(files: readonly string[], options: Options): Promise<void> {
  const digests: Digest[] = [];
  await forEachInput(
    files,
    (bytes, file) => {
      const record = recordIn(readFile(bytes, file));
      const review = reviewAt(record, options);
      digests.push(digestOf(review));
      const opinions = tellOpinions(record, review.opinions);
      const story = tellGame(file, record, review);
      return opinions.length > 0 ? [story, '', 'Looking deeper:', ...opinions].join('\n') : story;
    },
    (story) => print(files.length > 1 ? `${story}\n` : story),
  );
  if (files.length > 1 && digests.length > 0) await print(tellTotals(totalDigests(digests)));
}
