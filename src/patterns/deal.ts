import { dealLayout } from '../core/deal.ts';
import { area } from '../core/grid.ts';
import { Minefield } from '../core/minefield.ts';
import { Tile, type Position } from '../core/position.ts';
import { seededRandom, type Random } from '../core/random.ts';
import { findOdds } from '../solver/odds.ts';
import { Knowledge, Status } from '../solver/knowledge.ts';
import { settleSingles } from '../solver/local-rules.ts';
import { puzzleOf, type Puzzle } from './puzzle.ts';
import { PROOF_THEME_IDS, THEME, type ThemeId } from './themes.ts';

export interface PuzzleOrder {
  /** Without one, any theme that has a safe cell. */
  readonly theme?: ThemeId;
  readonly seed: string;
  /** The rating to aim for. */
  readonly near?: number;
}

/** The same order gives the same puzzle, within one release. */
export function dealPuzzle({ theme, seed, near }: PuzzleOrder): Puzzle {
  const random = seededRandom(seed);
  const wanted = theme ?? pickTheme(random, near);
  for (;;) {
    for (const position of playedPositions(random, wanted)) {
      const puzzle = puzzleOf(position, wanted);
      if (puzzle) return puzzle;
    }
  }
}

function pickTheme(random: Random, near?: number): ThemeId {
  const distance = (id: ThemeId): number => Math.abs(THEME[id].rating + 100 - near!);
  const choices =
    near === undefined
      ? PROOF_THEME_IDS
      : PROOF_THEME_IDS.toSorted((a, b) => distance(a) - distance(b)).slice(0, 5);
  return choices[random(choices.length)]!;
}

function* playedPositions(random: Random, theme: ThemeId): Generator<Position> {
  const size = { width: 7, height: 7, mines: 8 + random(4) };
  const start = random(area(size));
  const layout = dealLayout(size, 'opening', start, random);
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  for (let cells = [start]; cells.length > 0;) {
    for (const cell of cells) field.play({ kind: 'open', cell });
    const tiles = Uint8Array.from(field.position.tiles, (tile) => Math.min(tile, Tile.hidden));
    const position = { ...size, tiles };
    const knowledge = Knowledge.of(position);
    settleSingles(knowledge);
    const { risks } = findOdds(position);
    if (theme !== 'all-mines') {
      for (const mine of knowledge.spotsWith(Status.mine))
        tiles[knowledge.cellOf(mine)] = Tile.givenMine;
    }
    cells = knowledge.cleared.map((padded) => knowledge.cellOf(padded));
    if (cells.length === 0 || THEME[theme].family === 'one-number') yield position;
    if (cells.length === 0)
      cells = [...risks.keys()].filter((cell) => risks[cell] === 0).slice(0, 1);
  }
}
