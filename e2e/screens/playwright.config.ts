import { SHARED } from '../playwright.config.ts';

export default {
  ...SHARED,
  testMatch: '*.sheet.ts',
  outputDir: '../../test-results/screens',
  timeout: 600_000,
};
