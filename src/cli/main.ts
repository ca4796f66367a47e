#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { CommandError } from './command-error.ts';
import { playCommand } from './play.ts';

const program = new Command('surefoot')
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(playCommand(), { isDefault: true });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  program.error(`error: ${error.message}`);
}
