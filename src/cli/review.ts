import { Command } from 'commander';
import type { GameRecord } from '../core/record.ts';
import { formatOfName, type Format } from '../formats/content.ts';
import { readFile } from '../formats/read-file.ts';
import { recordIn, reviewOf } from '../library/review.ts';
import { inEnglish } from '../messages/english.ts';
import { message } from '../messages/message.ts';
import { digestOf, totalDigests, type Digest } from '../review/digest.ts';
import { reviewGame } from '../review/review.ts';
import { reviewDeeply } from '../review/second-opinion.ts';
import { filesOf, forEachInput } from './batch.ts';
import { help } from './help.ts';
import { jsonLine, print, write } from './output.ts';
import { tellGame, tellOpinions, tellTotals } from './story.ts';

interface Options {
  readonly json?: boolean;
  readonly deep?: boolean;
}

const RECORDINGS: readonly Format[] = ['surefoot', 'avf', 'evf', 'mvf', 'rmv', 'rawvf'];

export function reviewCommand(): Command {
  return new Command('review')
    .description(help('help.review'))
    .argument('<files...>', help('help.review.files'))
    .option('--deep', help('help.review.deep'))
    .option('--json', help('help.jsonLines'))
    .action(async (paths: string[], options: Options) =>
      (options.json ? asJson : asText)(await filesOf(paths, isRecording), options),
    );
}

function isRecording(file: string): boolean {
  return RECORDINGS.some((format) => format === formatOfName(file));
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
      const story = tellGame(file, record, review, options.deep ?? files.length === 1);
      if (opinions.length === 0) return story;
      return [story, '', inEnglish(message('command.review.deeper')), ...opinions].join('\n');
    },
    (story) => print(files.length > 1 ? `${story}\n` : story),
  );
  if (files.length > 1 && digests.length > 0) await print(tellTotals(totalDigests(digests)));
}
