import { Command } from 'commander';
import { findCheaperWay } from '../coach/cheaper-way/cheaper-way.ts';
import { finalLayout } from '../core/game-state.ts';
import { pointOf } from '../core/grid.ts';
import type { Move } from '../core/move.ts';
import type { GameRecord, Recording } from '../core/record.ts';
import { formatOfName, type Format } from '../formats/content.ts';
import { readFile } from '../formats/read-file.ts';
import { coachingOf } from '../library/coaching.ts';
import { recordingIn, reviewOf } from '../library/review.ts';
import { inEnglish } from '../messages/english.ts';
import { message } from '../messages/message.ts';
import { digestOf, totalDigests, type Digest } from '../review/digest.ts';
import { reviewGame, type GameReview } from '../review/review.ts';
import { reviewDeeply } from '../review/second-opinion.ts';
import { filesOf, forEachInput } from './batch.ts';
import { tellCheaperWay, tellCoaching } from './coaching.ts';
import { help } from './help.ts';
import { jsonLine, print, write } from './output.ts';
import { drawDecidingMove, tellGame, tellOpinions, tellTotals } from './story.ts';

interface ReviewOptions {
  readonly json?: boolean;
  readonly deep?: boolean;
  readonly cheaper?: boolean;
}

const RECORDINGS: readonly Format[] = ['surefoot', 'avf', 'evf', 'mvf', 'rmv', 'rawvf'];

export function reviewCommand(): Command {
  return new Command('review')
    .description(help('help.review'))
    .argument('<files...>', help('help.review.files'))
    .option('--deep', help('help.review.deep'))
    .option('--cheaper', help('help.review.cheaper'))
    .option('--json', help('help.jsonLines'))
    .action(async (paths: string[], options: ReviewOptions) =>
      (options.json ? asJson : asText)(await filesOf(paths, isRecording), options),
    );
}

function isRecording(file: string): boolean {
  return RECORDINGS.some((format) => format === formatOfName(file));
}

function reviewAt(record: GameRecord, { deep }: ReviewOptions): ReturnType<typeof reviewDeeply> {
  return deep ? reviewDeeply(record) : { ...reviewGame(record), opinions: new Map() };
}

function cheaperWayOf(record: GameRecord, { outcome }: GameReview): Required<Move>[] | undefined {
  return outcome === 'won' ? findCheaperWay(finalLayout(record)!) : undefined;
}

/** No reading of a typed position has moves, so the first will do to refuse it. */
function readRecording(bytes: Uint8Array, file: string): Recording {
  return recordingIn(readFile(bytes, file, 1));
}

function asJson(files: readonly string[], options: ReviewOptions): Promise<void> {
  return forEachInput(
    files,
    (bytes, file) => {
      const recording = readRecording(bytes, file);
      const { record } = recording;
      const review = reviewAt(record, options);
      const { moves, ...game } = reviewOf(record, review);
      const chancesAt = (index: number): unknown =>
        review.opinions.get(review.moves[index]!)?.chances;
      const way = options.cheaper ? cheaperWayOf(record, review) : undefined;
      return jsonLine({
        file,
        ...game,
        moves: moves.map((move, index) => ({ ...move, winChances: chancesAt(index) })),
        ...coachingOf(recording),
        cheaperWay: way?.map(({ kind, cell }) => ({
          kind,
          cell: pointOf(record.header.size, cell),
        })),
      });
    },
    write,
  );
}

async function asText(files: readonly string[], options: ReviewOptions): Promise<void> {
  const digests: Digest[] = [];
  await forEachInput(
    files,
    (bytes, file) => {
      const recording = readRecording(bytes, file);
      const { record } = recording;
      const review = reviewAt(record, options);
      digests.push(digestOf(review));
      const opinions = tellOpinions(record, review.opinions);
      const paragraphs = [
        tellGame(file, record, review, options.deep ?? files.length === 1),
        drawDecidingMove(record, review),
        opinions.length > 0 &&
          [inEnglish(message('command.review.deeper')), ...opinions].join('\n'),
        tellCoaching(coachingOf(recording)),
        options.cheaper && tellCheaperWay(record, cheaperWayOf(record, review)),
      ];
      return paragraphs.filter(Boolean).join('\n\n');
    },
    (story) => print(files.length > 1 ? `${story}\n` : story),
  );
  if (files.length > 1 && digests.length > 0) await print(tellTotals(totalDigests(digests)));
}
