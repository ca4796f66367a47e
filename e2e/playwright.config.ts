import { defineConfig } from '@playwright/test';

/** What `npm test` runs: playing, and keeping what was played. `npm run test:long` has the rest. */
const QUICK = ['game', 'keyboard', 'mouse', 'routes', 'saves', 'touch'].map(
  (it) => `${it}.spec.ts`,
);

export const SHARED = defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  // A busy machine can take seconds to fetch a screen and start a worker.
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.SUREFOOT_BROWSER },
    // Caching the whole app slows every test, so only those about being offline allow it.
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
  },
});

export default defineConfig(SHARED, {
  // A test that passes only at its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  use: { launchOptions: { executablePath: process.env.SUREFOOT_SHELL } },
  projects: [
    { name: 'quick', testMatch: QUICK },
    { name: 'long', testIgnore: QUICK },
  ],
});
