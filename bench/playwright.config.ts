import { defineConfig } from '@playwright/test';
import e2e from '../e2e/playwright.config.ts';

export default defineConfig(e2e, { workers: 1, timeout: 600_000, reporter: 'list' });
