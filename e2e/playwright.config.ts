import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  reporter: 'dot',
  use: {
    launchOptions: { executablePath: process.env.SUREFOOT_BROWSER },
    viewport: { width: 1366, height: 768 },
  },
});
