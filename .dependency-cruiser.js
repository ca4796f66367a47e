/** What each pure folder may import, besides itself. */
const ARROWS = {
  core: [],
  formats: ['core'],
  solver: ['core'],
  explain: ['core', 'solver'],
  generator: ['core', 'solver'],
  review: ['core', 'solver', 'explain', 'player', 'simulation'],
  player: ['core', 'solver'],
  simulation: ['core', 'solver', 'generator', 'player'],
  library: ['core', 'formats', 'solver', 'generator', 'review', 'player'],
};

export default {
  forbidden: [
    ...Object.entries(ARROWS).map(([folder, allowed]) => ({
      name: `${folder}-imports-inward`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    ...['web', 'cli'].map((shell) => ({
      name: `nothing-imports-${shell}`,
      severity: 'error',
      from: { pathNot: `^src/${shell}/` },
      to: { path: `^src/${shell}/` },
    })),
    {
      name: 'only-cli-imports-node',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/cli/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'only-the-rules-see-the-mines',
      comment:
        'Drawing, input, labels and the solver get a Position, which has no path to the Layout.',
      severity: 'error',
      from: {
        path: '^src/(web/board/|solver/|player/|explain/|review/judge\\.ts|core/(position|move)\\.ts)',
      },
      to: { path: '^src/core/layout\\.ts', reachable: true },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
