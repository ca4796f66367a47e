import { defineConfig } from 'vite';

const COMMAND_ENTRIES = ['src/cli/main.ts', 'src/cli/simulate/worker.ts'];

/**
 * The command (`--mode cli`) and the library (`--mode library`). Each bundles its dependencies,
 * because a global install from git loses any that the package declares.
 */
export default defineConfig(({ mode }) => ({
  ssr: { noExternal: true, target: mode === 'cli' ? 'node' : 'webworker' },
  build: {
    ssr: true,
    rolldownOptions: { input: mode === 'cli' ? COMMAND_ENTRIES : 'src/index.ts' },
    outDir: `dist/${mode}`,
    target: 'node20',
    license: { fileName: 'licences.txt' },
  },
}));
