import { sizeOf } from '../core/board-size.ts';
import { Tile, type Position } from '../core/position.ts';
import { seededRandom, type Random } from '../core/random.ts';
import { Knowledge, Status } from '../solver/knowledge.ts';
import { settleSingles } from '../solver/local-rules.ts';
import { puzzleOf, type Puzzle } from './puzzle.ts';
import { rehearse } from './rehearsal.ts';
import { drawStage } from './stages.ts';
import { PROOF_THEME_IDS, THEME, type ThemeId } from './themes.ts';

export interface PuzzleOrder {
  /** Without one, any theme that has a safe cell. */
  readonly theme?: ThemeId;
  readonly seed: string;
  /** The rating to aim for, as far as the theme allows. */
  readonly near?: number;
}

/** Ways to set a theme, each of which adds about `POINTS_PER_SETTING` to the one before. */
const SETTINGS = [
  { side: 6, givesMines: true },
  { side: 7, givesMines: true },
  { side: 8, givesMines: true },
  { side: 8, givesMines: false },
  { side: 9, givesMines: false },
] as const;
const POINTS_PER_SETTING = 50;
/** A mixed puzzle is of one of this many themes nearest to the rating. */
const NEAREST_THEMES = 6;

/** The same order gives the same puzzle, within one release. */
export function dealPuzzle({ theme: wanted, seed, near }: PuzzleOrder): Puzzle {
  const theme = wanted ?? pickTheme(seededRandom(seed), near);
  const random = seededRandom(`${theme} ${seed}`);
  const { side, givesMines } = pickSetting(random, theme, near);
  for (;;) {
    const grid = { width: side - random(2), height: side - random(2) };
    for (const view of rehearse(drawStage(grid, theme, random), theme, random)) {
      const puzzle = puzzleOf(pose(view, mustGiveMines(theme) ?? givesMines), theme);
      if (puzzle) return puzzle;
    }
  }
}

function pickTheme(random: Random, near?: number): ThemeId {
  if (near === undefined) return PROOF_THEME_IDS[random(PROOF_THEME_IDS.length)]!;
  const distance = (id: ThemeId): number =>
    Math.abs(THEME[id].rating + 2 * POINTS_PER_SETTING - near);
  return PROOF_THEME_IDS.toSorted((a, b) => distance(a) - distance(b))[random(NEAREST_THEMES)]!;
}

function pickSetting(random: Random, theme: ThemeId, near?: number): (typeof SETTINGS)[number] {
  if (near === undefined) return SETTINGS[random(SETTINGS.length)]!;
  const steps = Math.round((near - THEME[theme].rating) / POINTS_PER_SETTING) - 1;
  return SETTINGS[Math.min(Math.max(steps, 0), SETTINGS.length - 1)]!;
}

/** Nothing, if either will do. Finding the mines is all there is to some themes, and a chore in others. */
function mustGiveMines(theme: ThemeId): boolean | undefined {
  if (theme === 'all-mines' || theme === 'count-none') return false;
  return ['one-number', 'counting', 'guessing'].includes(THEME[theme].family) ? true : undefined;
}

/** A copy of the position, perhaps with the mines that single numbers prove. */
function pose(view: Position, givesMines: boolean): Position {
  const tiles = Uint8Array.from(view.tiles);
  if (givesMines) {
    const knowledge = Knowledge.of(view);
    settleSingles(knowledge);
    for (const mine of knowledge.paddedWith(Status.mine))
      tiles[knowledge.cellOf(mine)] = Tile.givenMine;
  }
  return { ...sizeOf(view), tiles };
}
