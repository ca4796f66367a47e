import { defineConfig } from 'vite';
import { licences } from './scripts/licence-plugin.js';

/** Node folds a top-level `const` into hot loops, but not a `var`. It is a tenth of the solver's time. */
const KEEP_CONSTANTS = { topLevelVar: false };

const COMMAND = {
  input: {
    main: 'src/cli/main.ts',
    worker: 'src/cli/simulate/worker.ts',
    // Tinypool starts each thread from this path, beside its own code.
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
  },
  // Every chunk stays in one folder, so that such paths hold wherever the code lands.
  output: { ...KEEP_CONSTANTS, chunkFileNames: '[name]-[hash].js' },
};

/**
 * The command (`--mode cli`) and the library (`--mode library`). Each bundles its dependencies,
 * because a global install from git loses any that the package declares.
 */
export default defineConfig(({ mode }) => ({
  plugins: [licences().write()],
  ssr: { noExternal: true, target: mode === 'cli' ? 'node' : 'webworker' },
  build: {
    ssr: true,
    rolldownOptions: mode === 'cli' ? COMMAND : { input: 'src/index.ts', output: KEEP_CONSTANTS },
    outDir: `dist/${mode}`,
    target: 'node20',
  },
}));
