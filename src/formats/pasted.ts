// Text that is no file of any format: a link somewhere in it, or a position typed by hand.

import { InputError } from '../core/input-error.ts';
import { message } from '../messages/message.ts';
import { findJsMinesweeperLink } from './boards/jsminesweeper-link.ts';
import { findTathamId } from './boards/tatham.ts';
import type { FileContent } from './content.ts';
import { checkLimit } from './limits.ts';
import { parseLink, type Link } from './link.ts';
import { parseTyped } from './typed/typed.ts';

/** It ends where the sentence or the brackets around it go on. */
const OWN_LINK = /(?:#|^\s*)((?:new|board|position)=\d[\w:,&=%-]*)/;

/** Nothing if the text has neither. For `reading`, see `parseTyped`. */
export function parsePasted(text: string, reading?: number): FileContent | undefined {
  checkLimit('pasted', text.length);
  const linked = findLink(unescaped(text));
  if (linked) return linked;
  const typed = parseTyped(text, reading);
  return typed && { ...typed, format: 'text' };
}

export function findOwnLink(text: string): Link | undefined {
  checkLimit('pasted', text.length);
  const fragment = OWN_LINK.exec(unescaped(text))?.[1];
  return fragment === undefined ? undefined : parseLink(fragment.replace(/[,:]$/, ''));
}

function unescaped(text: string): string {
  return text.replaceAll('&amp;', '&').replace(/%3A/gi, ':').replace(/%2C/gi, ',');
}

function findLink(text: string): FileContent | undefined {
  const position = findJsMinesweeperLink(text);
  if (position) return { format: 'link', kind: 'position', position };
  const board = findTathamId(text);
  if (board) return { format: 'link', kind: 'layout', ...board };
  const link = findOwnLink(text);
  if (!link) return undefined;
  if (link.kind === 'new') throw new InputError('link', 'new', message('format.link.new'));
  return link.kind === 'board'
    ? { ...link, format: 'link', kind: 'layout' }
    : { ...link, format: 'link' };
}
