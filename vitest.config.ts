import { defineConfig } from 'vitest/config';
import { catalogues } from './scripts/catalogue-plugin.js';

export default defineConfig({
  plugins: [catalogues()],
  test: {
    // By default one core is left idle, which on two doubles the time.
    maxWorkers: '100%',
    include: ['{src,bench,test}/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 30_000,
  },
});
