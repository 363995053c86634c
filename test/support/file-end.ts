import { afterAll, vi } from 'vitest';
import { cleanUps } from './clean-ups.ts';

// Test files share their modules, which spares loading the server for each; so each has to leave nothing behind.
afterAll(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals();
});
