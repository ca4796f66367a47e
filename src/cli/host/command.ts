import { Command } from 'commander';
import { message } from '../../messages/message.ts';
import { CLUB_PORT, LOOPBACK } from '../addresses.ts';
import { help } from '../help.ts';
import { parseHost, parsePort } from '../listening.ts';
import { invalidValue } from '../options.ts';
import type { HostOptions } from './host.ts';

export function hostCommand(): Command {
  return (
    new Command('host')
      .description(help('help.host'))
      .option('--port <number>', help('help.host.port'), parsePort, CLUB_PORT)
      .option('--host <address>', help('help.play.host'), parseHost, LOOPBACK)
      .option('--database <file|url>', help('help.host.database'), parseDatabase)
      .option('--public-url <url>', help('help.host.publicUrl'), parsePublicUrl)
      .option('--no-open', help('help.play.noOpen'))
      // The server is loaded on demand, so that the other commands start no later.
      .action(async (options: HostOptions) => (await import('./host.ts')).host(options))
  );
}

function parseDatabase(text: string): string {
  if (text.trim() === '') throw invalidValue(message('flag.database'));
  return text;
}

function parsePublicUrl(text: string): URL {
  if (!/^https?:\/\/[^?#@]+$/i.test(text) || !URL.canParse(text)) {
    throw invalidValue(message('flag.publicUrl'));
  }
  return new URL(text.endsWith('/') ? text : `${text}/`);
}
