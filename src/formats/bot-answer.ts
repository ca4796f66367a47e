import * as v from 'valibot';
import { checkedCellAt, type Cell } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';
import { isOpen, tileAt, type Position } from '../core/position.ts';
import { message, type Message } from '../messages/message.ts';
import { jsonInLine } from './json.ts';

const ANSWER = v.object({ open: v.array(v.strictTuple([v.number(), v.number()])) });

/** The cells that a bot's line asks to open. Each is covered now, so the game is sure to move on. */
export function parseBotAnswer(line: string, position: Position): Cell[] {
  const answer = jsonInLine(line);
  if (!v.is(ANSWER, answer)) throw fault(message('bots.answer.shape', { found: quote(line) }));
  if (answer.open.length === 0) throw fault(message('bots.answer.empty'));
  return answer.open.map((point) => {
    const cell = checkedCellAt(position, point);
    if (!isOpen(tileAt(position, cell))) return cell;
    throw fault(message('bots.answer.open', { cell: `[${point.join(', ')}]` }));
  });
}

function fault(reason: Message): InputError {
  return new InputError('move', 'open', reason);
}
