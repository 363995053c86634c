// Sets up what the checks need and runs them all, or those named. With --deep, seeded samples become full runs.
import { printResults, runChecks, runChecksInPairs } from './run-checks.js';
import { ensureBuild, ensurePackages, ensureSqlite, giveUp, succeeds } from './set-up.js';

await ensurePackages();
const { ensureChromium, ensureNginx, ensureOtherBrowsers, ensurePostgres } = await import('./test-tools.js');
const { startPostgres } = await import('../test/support/postgres.js');

async function onPostgres(command) {
  const postgres = await startPostgres();
  return succeeds(command, { TEST_DATABASE_URL: postgres.url }).finally(postgres.stop);
}

const BROWSER_SETTINGS = { TEST_DATABASE_URL: '', BROWSER_WORKERS: process.env.BROWSER_WORKERS ?? '2' };

/** Slow, and little about the database. On PostgreSQL only a deep run repeats them. */
const LEFT_TO_SQLITE = [
  '{import,mail,pages}/**',
  '{check,page-cache}.*',
  'http/{any-request,floods}.*',
  'catalog/menu-memory.*',
  '{staff/command,loyalty/keys-command,loyalty/ledger-model}.*',
  'changes/{importing,drafts}.*',
  '{kitchen/faults,payments/faults/couriers}.*',
];

/** Variations on journeys that other browser tests take, and the development server. */
const LEFT_TO_DEEP_RUNS = /(bad-conditions|board-taps|development|one-page-host|two-devices)\.spec/;

const unlessDeep = (flags) => (process.env.DEEP ? '' : flags);

const ON_SOURCE = {
  generated: () => succeeds('node scripts/generate.js --check'),
  format: () => succeeds('npx prettier --check --log-level warn .'),
  types: () => succeeds('npx tsc'),
  lint: () => succeeds('npx eslint --max-warnings 0 .'),
  imports: () => succeeds('npx depcruise src machines'),
  unused: () => succeeds('npx knip'),
  model: () => succeeds('node scripts/test-model.js'),
};

const ON_SERVER = {
  sqlite: () => succeeds('npx vitest run --exclude test/model/walk.test.ts', { TEST_DATABASE_URL: '' }),
  postgres: () =>
    onPostgres(
      `npx vitest run test/server ${unlessDeep(LEFT_TO_SQLITE.map((files) => `--exclude "test/server/${files}"`).join(' '))}`,
    ),
  browser: () =>
    succeeds(`npx playwright test ${unlessDeep(`--grep-invert "${LEFT_TO_DEEP_RUNS.source}"`)}`, BROWSER_SETTINGS),
  'other-browsers': () => succeeds('npx playwright test --config test/other-browsers', BROWSER_SETTINGS),
};

const names = Object.keys({ ...ON_SOURCE, ...ON_SERVER });
const named = process.argv.slice(2).filter((argument) => argument !== '--deep');
const unknown = named.find((name) => !names.includes(name));
if (unknown) giveUp(`There is no check named ${unknown}. Choose from: ${names.join(', ')}.`);
if (process.argv.includes('--deep')) process.env.DEEP = '1';

const chosen = (checks) => Object.entries(checks).filter(([name]) => named.length === 0 || named.includes(name));

await Promise.all([
  ensureSqlite().then(ensureChromium).then(ensureOtherBrowsers).then(ensurePostgres).then(ensureNginx),
  ensureBuild().then(() => runChecksInPairs(chosen(ON_SOURCE))),
]);
await runChecks(chosen(ON_SERVER));
printResults();
