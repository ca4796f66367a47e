import { LEVELS, sameSize } from '../../core/board-size.ts';
import { area } from '../../core/grid.ts';
import { ORIGINS } from '../../core/record.ts';
import { categoryOf, type Category } from '../../scoring/summary.ts';
import { sizeName } from '../platform/format.ts';

const ORIGIN_NAMES = {
  dealt: undefined,
  daily: 'daily',
  imported: 'imported',
  known: 'known board',
};
const DEAL_NAMES = {
  opening: 'opening',
  safe: 'safe start',
  'no-guess': 'no guess',
  unknown: undefined,
};

export function categoryName(key: string): string {
  const { origin, size, deal, winRule } = categoryOf(key);
  const parts = [
    sizeName(size),
    ORIGIN_NAMES[origin],
    DEAL_NAMES[deal],
    winRule === 'flags' && 'win by flags',
  ];
  return parts.filter(Boolean).join(' · ');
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
