#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, printable, quote } from '../core/input-error.ts';
import { message, oneOf } from '../messages/message.ts';
import { analyzeCommand } from './analyze/command.ts';
import { CommandError, errorLine } from './command-error.ts';
import { convertCommand } from './convert.ts';
import { generateCommand } from './generate.ts';
import { help, HELP } from './help.ts';
import { hostCommand } from './host/command.ts';
import { inspectCommand } from './inspect.ts';
import { ClosedOutput } from './output.ts';
import { playCommand } from './play.ts';
import { puzzleCommand } from './puzzle.ts';
import { reviewCommand } from './review.ts';
import { simulateCommand } from './simulate/command.ts';

const program = new Command('surefoot')
  .description(help('help.surefoot'))
  .version(manifest.version, '-V, --version', help('help.version'))
  .helpCommand('help [command]', help('help.help'))
  .addCommand(playCommand(), { isDefault: true })
  .addCommand(hostCommand())
  .addCommand(analyzeCommand())
  .addCommand(generateCommand())
  .addCommand(inspectCommand())
  .addCommand(convertCommand())
  .addCommand(reviewCommand())
  .addCommand(puzzleCommand())
  .addCommand(simulateCommand());

for (const command of [program, ...program.commands]) {
  command.helpOption('-h, --help', help('help.help')).configureHelp(HELP);
  // Errors repeat what was typed, which must not reach a terminal as escape sequences.
  command.configureOutput({
    outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
  });
}

// Otherwise a mistyped command would be taken for an argument of the default one.
const [word] = process.argv.slice(2);
const names = ['help', ...program.commands.map((command) => command.name())];
if (word && !word.startsWith('-') && !names.includes(word)) {
  program.error(errorLine(message('command.unknown', { word: quote(word), names: oneOf(names) })));
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommandError || error instanceof InputError) {
    program.error(errorLine(error.message));
  }
  if (!(error instanceof ClosedOutput)) throw error;
}
