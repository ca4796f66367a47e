import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/promises',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: {
    launchOptions: { executablePath: process.env.SUREFOOT_BROWSER },
    locale: 'en-GB',
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
  },
});
