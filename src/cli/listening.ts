// What the commands that serve the app have in common.

import { fileURLToPath } from 'node:url';
import { quote } from '../core/input-error.ts';
import { inEnglish } from '../messages/english.ts';
import { message, type Message } from '../messages/message.ts';
import { LOOPBACK } from './addresses.ts';
import { invalidValue } from './options.ts';
import { remark } from './output.ts';

export const APP_FOLDER = fileURLToPath(new URL('../web', import.meta.url));

export interface Address {
  readonly host: string;
  readonly port: number;
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw invalidValue(message('flag.port'));
}

export function parseHost(text: string): string {
  // Node would take an empty host to mean every network.
  if (text.trim() === '') throw invalidValue(message('flag.host'));
  return text.toLowerCase() === 'localhost' ? LOOPBACK : text;
}

export function announce(words: Message): void {
  console.log(inEnglish(words));
}

export async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => {
    remark(message('serve.noBrowser'));
  });
}

/** By the system's code for a failure to listen. */
export function whyNotListening(
  code: string | undefined,
  { host, port }: Address,
): Message | undefined {
  switch (code) {
    case 'EADDRINUSE':
      return message('serve.portTaken', { port });
    case 'EACCES':
      return message('serve.portForbidden', { port });
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return message('serve.foreignHost', { host: quote(host) });
    default:
      return undefined;
  }
}
