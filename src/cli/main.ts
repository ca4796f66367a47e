#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, printable, quote } from '../core/input-error.ts';
import { listed } from '../core/words.ts';
import { analyzeCommand } from './analyze.ts';
import { CommandError } from './command-error.ts';
import { convertCommand } from './convert.ts';
import { generateCommand } from './generate.ts';
import { inspectCommand } from './inspect.ts';
import { ClosedOutput } from './output.ts';
import { playCommand } from './play.ts';
import { reviewCommand } from './review.ts';
import { simulateCommand } from './simulate/command.ts';

const program = new Command('surefoot')
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(playCommand(), { isDefault: true })
  .addCommand(analyzeCommand())
  .addCommand(generateCommand())
  .addCommand(inspectCommand())
  .addCommand(convertCommand())
  .addCommand(reviewCommand())
  .addCommand(simulateCommand());

// Messages repeat what was typed, which must not reach a terminal as escape sequences.
for (const command of [program, ...program.commands]) {
  command.configureOutput({
    outputError: (message, write) => write(message.split('\n').map(printable).join('\n')),
  });
}

// Otherwise a mistyped command would be taken for an argument of the default one.
const [word] = process.argv.slice(2);
const names = ['help', ...program.commands.map((command) => command.name())];
if (word && !word.startsWith('-') && !names.includes(word)) {
  program.error(`error: ${quote(word)} is not a command. Use ${listed(names, 'or')}.`);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommandError || error instanceof InputError) {
    program.error(`error: ${error.message}`);
  }
  if (!(error instanceof ClosedOutput)) throw error;
}
