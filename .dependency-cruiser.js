/** What each pure folder may import, besides itself. */
const ARROWS = {
  messages: [],
  core: ['messages'],
  formats: ['messages', 'core', 'solver'],
  solver: ['messages', 'core'],
  scoring: ['messages', 'core'],
  picture: ['messages', 'core'],
  referee: ['core', 'solver'],
  explain: ['messages', 'core', 'solver'],
  generator: ['core', 'solver'],
  bot: ['core', 'solver'],
  simulation: ['core', 'solver', 'referee', 'bot'],
  patterns: ['messages', 'core', 'formats', 'solver', 'explain', 'bot'],
  training: ['messages', 'core', 'formats', 'solver', 'explain', 'patterns'],
  review: ['messages', 'core', 'solver', 'explain', 'bot', 'simulation', 'patterns'],
  coach: ['messages', 'core', 'solver', 'patterns', 'review', 'scoring'],
  club: ['messages', 'core', 'formats', 'scoring', 'patterns'],
  library: [
    ...['messages', 'core', 'formats', 'solver', 'referee'],
    ...['explain', 'generator', 'bot', 'patterns', 'review', 'coach'],
  ],
};

/** Lowest first. */
const WEB_LAYERS = ['platform', 'ui', 'board', 'data', 'widgets', 'session', 'screens', 'app'];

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
      name: 'only-cli-imports-server',
      severity: 'error',
      from: { pathNot: '^src/(cli|server)/' },
      to: { path: '^src/server/' },
    },
    ...WEB_LAYERS.map((layer, index) => ({
      name: `${layer}-imports-lower-layers`,
      severity: 'error',
      from: { path: `^src/web/${layer}/` },
      to: { path: '^src/web/', pathNot: `^src/web/(${WEB_LAYERS.slice(0, index + 1).join('|')})/` },
    })),
    {
      name: 'screens-never-import-each-other',
      comment: 'Navigate to a route, run a command, or move what is shared to widgets.',
      severity: 'error',
      from: { path: '^src/web/screens/([^/]+)/' },
      to: { path: '^src/web/screens/', pathNot: '^src/web/screens/$1/' },
    },
    {
      name: 'the-page-speaks-its-own-language',
      severity: 'error',
      from: { path: '^src/web/' },
      to: { path: 'english\\.ts$' },
    },
    {
      name: 'only-cli-and-server-import-node',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/(cli|server)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'only-the-rules-see-the-mines',
      comment:
        'Drawing, input, labels and the solver get a Position, which has no path to the Layout.',
      severity: 'error',
      from: {
        path: '^src/(web/board/|solver/|bot/|explain/|review/judge\\.ts|core/(position|move)\\.ts)',
      },
      to: { path: '^src/core/layout\\.ts', reachable: true },
    },
    {
      name: 'no-cycles-of-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^src/.' },
      to: { circular: true },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
