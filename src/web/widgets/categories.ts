import { LEVELS, sameSize } from '../../core/board-size.ts';
import { dailyKindOf, type DailyKind } from '../../core/daily-kind.ts';
import { area } from '../../core/grid.ts';
import { ORIGINS } from '../../core/record.ts';
import { message, type MessageId } from '../../messages/message.ts';
import { categoryOf, type Category } from '../../scoring/summary.ts';
import { sizeName } from '../platform/format.ts';
import { say } from '../platform/language.ts';

type Names<Key extends keyof Category> = Partial<Record<string & Category[Key], MessageId>>;

export const DAILY_NAMES: Record<DailyKind, MessageId> = {
  small: 'daily.small',
  large: 'daily.large',
};
const ORIGIN_NAMES: Names<'origin'> = { imported: 'category.imported', known: 'category.practice' };
const DEAL_NAMES: Names<'deal'> = {
  opening: 'category.opening',
  safe: 'category.safe',
  'no-guess': 'category.noGuess',
};
const WIN_RULE_NAMES: Names<'winRule'> = { flags: 'category.winByFlags' };
const GUESS_RULE_NAMES: Names<'guesses'> = { fair: 'category.fair', strict: 'category.strict' };

export function categoryName(key: string): string {
  const { origin, size, deal, winRule, guesses, bbbvRange } = categoryOf(key);
  // Practice on a daily board keeps its deal, which a board from a link or a retry does not.
  const mayBeDaily = origin === 'daily' || (origin === 'known' && deal === 'no-guess');
  const daily = mayBeDaily ? dailyKindOf(size) : undefined;
  const details = [
    ORIGIN_NAMES[origin],
    daily ? undefined : DEAL_NAMES[deal],
    WIN_RULE_NAMES[winRule],
    guesses && GUESS_RULE_NAMES[guesses],
    bbbvRange && message('range.name', { least: bbbvRange[0], most: bbbvRange[1] }),
  ];
  return details
    .filter((detail) => detail !== undefined)
    .reduce<string>(
      (name, detail) => say('category.with', { name, detail: say(detail) }),
      daily ? say(DAILY_NAMES[daily]) : sizeName(size),
    );
}

/** Games played here before others; within those, the levels and then custom boards by area. */
export function sortCategories(keys: Iterable<string>): string[] {
  const places = new Map([...keys].map((key) => [key, placeOf(categoryOf(key))]));
  return [...places.keys()].sort((a, b) => places.get(a)! - places.get(b)! || a.localeCompare(b));
}

function placeOf({ origin, size }: Category): number {
  const levels = Object.values(LEVELS);
  const level = levels.findIndex((each) => sameSize(each, size));
  return ORIGINS.indexOf(origin) * 1e7 + (level < 0 ? levels.length + area(size) : level);
}
