// Sets up what the checks need and runs them all, or those named. With --deep, seeded samples become full runs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureBuild, ensurePackages, giveUp } from './set-up.js';

ensurePackages();
const { ensureChromium, ensurePostgres } = await import('./test-tools.js');
const { startPostgres } = await import('../test/support/postgres.js');

async function run(command, env = {}) {
  const child = spawn(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  const [status] = await once(child, 'close');
  return status === 0;
}

async function runOnPostgres(command) {
  const postgres = await startPostgres();
  return run(command, { TEST_DATABASE_URL: postgres.url }).finally(postgres.stop);
}

const CHECKS = {
  generated: () => run('node scripts/generate.js --check'),
  format: () => run('npx prettier --check --log-level warn .'),
  types: () => run('npx tsc'),
  lint: () => run('npx eslint --max-warnings 0 .'),
  imports: () => run('npx depcruise src machines'),
  unused: () => run('npx knip'),
  model: () => run('node scripts/test-model.js'),
  sqlite: () => run('npx vitest run --exclude test/model/walk.test.ts', { TEST_DATABASE_URL: '' }),
  postgres: () => runOnPostgres('npx vitest run test/server'),
  browser: () =>
    run('npx playwright test', { TEST_DATABASE_URL: '', BROWSER_WORKERS: process.env.BROWSER_WORKERS ?? '2' }),
};

const named = process.argv.slice(2).filter((argument) => argument !== '--deep');
const unknown = named.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown) giveUp(`There is no check named ${unknown}. Choose from: ${Object.keys(CHECKS).join(', ')}.`);
if (process.argv.includes('--deep')) process.env.DEEP = '1';

ensureChromium();
ensurePostgres();
ensureBuild();

const results = [];
for (const name of named.length > 0 ? named : Object.keys(CHECKS)) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  const passed = await CHECKS[name]();
  results.push(`${passed ? 'ok    ' : 'FAILED'} ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
  if (!passed) process.exitCode = 1;
}
console.log(`\n${results.join('\n')}`);
