import { Command, Option } from 'commander';
import {
  formatOfName,
  MINE_DIALECTS,
  WRITABLE_FORMATS,
  type WritableFormat,
  type WriteOptions,
} from '../formats/content.ts';
import { readFile } from '../formats/read-file.ts';
import { writeFile } from '../formats/write-file.ts';
import { message } from '../messages/message.ts';
import { fileError } from './command-error.ts';
import { help, WRITABLE_EXTENSIONS } from './help.ts';
import { withInput } from './input.ts';
import { readingOption } from './options.ts';
import { remark } from './output.ts';
import { saveFile } from './save-file.ts';

interface ConvertOptions extends WriteOptions {
  readonly force?: boolean;
  readonly reading?: number;
}

export function convertCommand(): Command {
  return new Command('convert')
    .description(help('help.convert'))
    .argument('<in>', help('help.convert.in'))
    .argument('<out>', help('help.convert.out'))
    .addOption(
      new Option('--dialect <program>', help('help.convert.dialect')).choices(MINE_DIALECTS),
    )
    .addOption(readingOption())
    .option('-f, --force', help('help.convert.force'))
    .action(convert);
}

async function convert(
  source: string,
  target: string,
  { force = false, dialect, reading }: ConvertOptions,
): Promise<void> {
  const format = targetFormat(target);
  const { bytes, losses } = await withInput(source, (input) =>
    writeFile(readFile(input, source, reading), format, { dialect }),
  );
  saveFile(target, bytes, force);
  for (const loss of losses) remark(message('convert.loss', { loss }));
}

function targetFormat(target: string): WritableFormat {
  const format = WRITABLE_FORMATS.find((writable) => writable === formatOfName(target));
  if (format) return format;
  throw fileError(target, message('convert.extension', { extensions: WRITABLE_EXTENSIONS }));
}
