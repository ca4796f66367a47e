import { Command, Option } from 'commander';
import { printable } from '../core/input-error.ts';
import { listed } from '../core/words.ts';
import {
  formatOfName,
  MINE_DIALECTS,
  WRITABLE_FORMATS,
  type WritableFormat,
  type WriteOptions,
} from '../formats/content.ts';
import { readFile } from '../formats/read-file.ts';
import { writeFile } from '../formats/write-file.ts';
import { inEnglish } from '../messages/english.ts';
import { message } from '../messages/message.ts';
import { CommandError } from './command-error.ts';
import { withInput } from './input.ts';
import { saveFile } from './save-file.ts';

const TARGETS = listed(
  WRITABLE_FORMATS.map((format) => `.${format}`),
  'or',
);

export function convertCommand(): Command {
  return new Command('convert')
    .description('write a recording or a board in another format')
    .argument('<in>', 'a file in any supported format, or - for stdin')
    .argument('<out>', `the file to write: ${TARGETS}`)
    .addOption(
      new Option('--dialect <program>', inEnglish(message('format.dialect.help'))).choices(
        MINE_DIALECTS,
      ),
    )
    .option('-f, --force', 'replace the file if it exists')
    .action(convert);
}

async function convert(
  source: string,
  target: string,
  { force = false, dialect }: WriteOptions & { force?: boolean },
): Promise<void> {
  const format = targetFormat(target);
  const { bytes, losses } = await withInput(source, (input) =>
    writeFile(readFile(input, source), format, { dialect }),
  );
  saveFile(target, bytes, force);
  for (const loss of losses) console.error(`note: ${inEnglish(loss)}`);
}

function targetFormat(target: string): WritableFormat {
  const format = WRITABLE_FORMATS.find((writable) => writable === formatOfName(target));
  if (format) return format;
  throw new CommandError(
    printable(`${target}: The name of the file to write must end in ${TARGETS}.`),
  );
}
