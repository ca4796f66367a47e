import config from '../playwright.config.ts';

export default {
  ...config,
  testMatch: '*.sheet.ts',
  outputDir: '../../test-results/screens',
  timeout: 600_000,
};
