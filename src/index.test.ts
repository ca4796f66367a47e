import ts from 'typescript';
import { expect, test } from 'vitest';

const program = ts.createProgram(['src/index.ts'], {
  noLib: true,
  types: [],
  module: ts.ModuleKind.Preserve,
});
const checker = program.getTypeChecker();
const unaliased = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const exported = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile('src/index.ts')))
  .map(unaliased);

const isHidden = (node) =>
  ts.isBlock(node) ||
  (node.name && ts.isPrivateIdentifier(node.name)) ||
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private;

const isOurs = ({ flags, declarations: [declaration] = [] }) =>
  !(flags & ts.SymbolFlags.TypeParameter) &&
  declaration?.getSourceFile().isDeclarationFile === false;

/** Our own types that a declaration names where its users can see them. */
function typesNamedIn(node) {
  if (isHidden(node)) return [];
  const name = ts.isExpressionWithTypeArguments(node) ? node.expression : node.typeName;
  const symbol = name && checker.getSymbolAtLocation(name);
  const types = symbol?.declarations ? [unaliased(symbol)] : [];
  ts.forEachChild(node, (child) => void types.push(...typesNamedIn(child)));
  return types.filter(isOurs);
}

test('every type that a public signature names is exported', () => {
  const named = exported.flatMap(({ declarations }) => declarations.flatMap(typesNamedIn));
  expect(named.map(({ name }) => name)).toContain('WritableFormat');
  expect(named.filter((type) => !exported.includes(type)).map(({ name }) => name)).toEqual([]);
});

test('each function, class and interface has a doc comment', () => {
  const bare = exported
    .filter(({ flags }) => flags !== ts.SymbolFlags.TypeAlias)
    .filter((symbol) => symbol.getDocumentationComment(checker).length === 0);
  expect(bare.map(({ name }) => name)).toEqual([]);
});
