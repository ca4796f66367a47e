import { Command } from 'commander';
import { readFile } from '../formats/read-file.ts';
import { recordIn, reviewOf } from '../library/review.ts';
import { digestOf, totalDigests, type Digest } from '../review/digest.ts';
import { reviewGame } from '../review/review.ts';
import { forEachInput } from './batch.ts';
import { jsonLine, print, write } from './output.ts';
import { tellGame, tellTotals } from './story.ts';

export function reviewCommand(): Command {
  return new Command('review')
    .description('judge each move of recorded games: was it you, or the odds?')
    .argument('<files...>', 'recordings in any supported format, or - for stdin')
    .option('--json', 'print a line of JSON for each file')
    .action((files: string[], { json }: { json?: boolean }) => (json ? asJson : asText)(files));
}

function asJson(files: readonly string[]): Promise<void> {
  return forEachInput(
    files,
    (bytes, file) => jsonLine({ file, ...reviewOf(recordIn(readFile(bytes, file))) }),
    write,
  );
}

async function asText(files: readonly string[]): Promise<void> {
  const digests: Digest[] = [];
  await forEachInput(
    files,
    (bytes, file) => {
      const record = recordIn(readFile(bytes, file));
      const review = reviewGame(record);
      digests.push(digestOf(review));
      return tellGame(file, record, review);
    },
    (story) => print(files.length > 1 ? `${story}\n` : story),
  );
  if (files.length > 1 && digests.length > 0) await print(tellTotals(totalDigests(digests)));
}
