import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts'];

/** A call or a `new` that runs when its module is imported. */
const ON_IMPORT = ':not(:function *, PropertyDefinition *)';
const STARTERS =
  '/^(signal|computed|effect|subscribe|mediaQuery|matchMedia|addEventListener|setInterval|setTimeout)$/';
const IMPORTING_STARTS_NOTHING = [
  `CallExpression[callee.name=${STARTERS}]`,
  `CallExpression[callee.property.name=${STARTERS}]`,
  'NewExpression[callee.name=/^(Signal|Worker|BroadcastChannel|AbortController|.*Observer)$/]',
  'AwaitExpression',
].map((selector) => ({
  selector: selector + ON_IMPORT,
  message: 'Importing a module starts nothing. Construct this in app, and hand it down.',
}));

export default defineConfig(
  globalIgnores(['dist', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      // The compiler knows each folder's globals better than a list here would.
      'no-undef': 'off',
      // Indexing a typed array by cell is in range by construction; `!` says so.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/only-throw-error': [
        'error',
        { allow: [{ from: 'file', name: 'Contradiction' }] },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/web/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { 'no-restricted-syntax': ['error', ...IMPORTING_STARTS_NOTHING] },
  },
  {
    files: ['src/web/**/*.{ts,tsx}'],
    ignores: ['src/web/session/{autosave,controller}.ts', ...TESTS],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'recordToStore', message: 'Mines get out only through `disclose`.' },
      ],
    },
  },
  {
    // The language itself offers a clock and randomness, so omitting DOM types is not enough.
    files: ['src/**/*.ts'],
    ignores: ['src/web/**', 'src/cli/**', 'src/server/**', ...TESTS],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Pass the time in.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Pass a Random in.' },
      ],
    },
  },
);
