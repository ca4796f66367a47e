import { message, type Message } from '../messages/message.ts';

const MOST_DECIMALS = 4;
/** A chance nearer than this to either end is given only as a bound. */
const FINEST = 0.001;

/**
 * A chance as a percentage: whole, except within a tenth of either end. `0%` and `100%` are kept
 * for what is proved.
 */
export function chanceOf(chance: number): Message {
  if (chance > 0 && chance < FINEST) return message('chance.under', { chance: FINEST });
  if (chance < 1 && chance > 1 - FINEST) return message('chance.over', { chance: 1 - FINEST });
  return rounded(chance, chance < 0.1 || chance > 0.9 ? 1 : 0);
}

/** Two chances that differ, with enough decimals to show it. */
export function chancesOf(first: number, second: number): [Message, Message] {
  let shown: [Message, Message] = [chanceOf(first), chanceOf(second)];
  for (let decimals = 1; readAlike(...shown) && decimals <= MOST_DECIMALS; decimals++)
    shown = [rounded(first, decimals), rounded(second, decimals)];
  return shown;
}

export function readAlike(first: Message, second: Message): boolean {
  return first.id === second.id && first.values?.chance === second.values?.chance;
}

function rounded(chance: number, decimals: number): Message {
  return message('chance', { chance: Number((chance * 100).toFixed(decimals)) / 100 });
}
