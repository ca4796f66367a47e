import { defineConfig } from 'vite';

/** The web app. */
export default defineConfig({
  root: 'src/web',
  // Relative addresses let the same files work from any sub-path.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    modulePreload: { polyfill: false },
  },
});
