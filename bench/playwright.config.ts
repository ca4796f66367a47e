import { defineConfig } from '@playwright/test';
import { SHARED } from '../e2e/playwright.config.ts';

export default defineConfig(SHARED, { workers: 1, timeout: 600_000, reporter: 'list' });
