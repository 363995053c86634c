// Playwright only runs these tests. It cannot drive the stock browsers, so each has a driver here.
import { defineConfig } from '@playwright/test';
import chromiumConfig from '../../playwright.config.js';

const { forbidOnly, retries, failOnFlakyTests, reporter, workers } = chromiumConfig;

export default defineConfig({
  outputDir: '../../test-results/other-browsers',
  timeout: 300_000,
  expect: { timeout: 45_000 },
  forbidOnly,
  retries,
  failOnFlakyTests,
  reporter,
  workers,
  projects: [{ name: 'webkit' }, { name: 'firefox' }],
});
