import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { licences } from './scripts/licence-plugin.js';

/** Node folds a top-level `const` into hot loops, but not a `var`. It is a tenth of the solver's time. */
const KEEP_CONSTANTS = { topLevelVar: false };

const COMMAND = {
  input: {
    main: 'src/cli/main.ts',
    worker: 'src/cli/simulate/worker.ts',
    'club-work': 'src/server/work/work-thread.ts',
    'club-sqlite': 'src/server/database/sqlite-thread.ts',
    // Tinypool starts each thread from this path, beside its own code.
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
  },
  // Every chunk stays in one folder, so that such paths hold wherever the code lands.
  output: { ...KEEP_CONSTANTS, chunkFileNames: '[name]-[hash].js' },
};

/** SQLite's code reads its WebAssembly from `__dirname`, which a module does not have. */
const sqliteWasm: Plugin = {
  name: 'sqlite-wasm',
  transform(code, id) {
    if (basename(id) !== 'node-sqlite3-wasm.js') return undefined;
    const fileName = 'node-sqlite3-wasm.wasm';
    this.emitFile({ type: 'asset', fileName, source: readFileSync(join(dirname(id), fileName)) });
    return code.replace(
      '__dirname',
      'require("node:url").fileURLToPath(new URL(".", import.meta.url))',
    );
  },
};

/**
 * The command (`--mode cli`) and the library (`--mode library`). Each bundles its dependencies,
 * because a global install from git loses any that the package declares.
 */
export default defineConfig(({ mode }) => ({
  plugins: [licences().write(), sqliteWasm],
  ssr: { noExternal: true, target: mode === 'cli' ? 'node' : 'webworker' },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    rolldownOptions: mode === 'cli' ? COMMAND : { input: 'src/index.ts', output: KEEP_CONSTANTS },
    outDir: `dist/${mode}`,
    target: 'node20',
  },
}));
