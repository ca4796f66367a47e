import { defineConfig } from 'vite';

/** The web app. */
export default defineConfig({
  root: 'src/web',
  // Relative addresses let the same files work from any sub-path.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    modulePreload: { polyfill: false },
    // All that the first move needs comes in one file, which compresses better than many.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
    },
  },
});
