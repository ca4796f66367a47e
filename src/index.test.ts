import ts from 'typescript';
import { expect, test } from 'vitest';
import * as library from './index.ts';

/** Each name, with its members. Lines may be added here, but none removed or changed. */
const PROMISED = {
  analyze: '',
  bestMove: '',
  dealLayout: '',
  parsePosition: '',
  Game: 'chord mark minesLeft open outcome position',
  GameFile: 'layout of position read review summary write',
  InputError: 'code name place reason',
  Tile: '',
  Analysis: 'best exact probabilities winProbability',
  BoardSize: 'mines',
  DealOptions: 'deal grade seed start',
  Effort: '',
  FileSummary: 'date format id kind mineCells origin outcome player',
  GameOptions: 'questionMarks winRule',
  Grade: '',
  PlainLayout: 'mineCells',
  MoveOptions: 'effort',
  Point: '',
  Position: 'tiles',
  Review: 'moves outcome sentence',
};

const program = ts.createProgram(['src/index.ts'], {
  noLib: true,
  types: [],
  module: ts.ModuleKind.Preserve,
});
const checker = program.getTypeChecker();
const exported = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile('src/index.ts')))
  .map((alias) => checker.getAliasedSymbol(alias));

function membersOf({ declarations }) {
  const names = declarations.flatMap(({ members = [] }) => members.map(({ name }) => name?.text));
  return names.filter((name) => name && !name.startsWith('#')).sort();
}

test('the library has just the names that it has promised', () => {
  const found = exported.map((symbol) => [symbol.name, membersOf(symbol).join(' ')]);
  expect(Object.fromEntries(found)).toEqual(PROMISED);
});

test('each has a doc comment', () => {
  const bare = exported.filter((symbol) => symbol.getDocumentationComment(checker).length === 0);
  expect(bare.map(({ name }) => name)).toEqual([]);
});

test('the tiles keep their values', () => {
  expect(library.Tile).toEqual({
    hidden: 9,
    flag: 10,
    question: 11,
    mine: 12,
    exploded: 13,
    wrongFlag: 14,
    givenMine: 15,
  });
});
