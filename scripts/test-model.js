// Walks every chart, or those named. With --mutate, plants every fault in them instead.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const mutating = process.argv.includes('--mutate');
const charts = process.argv.slice(2).filter((argument) => !argument.startsWith('-'));
const folder = mkdtempSync(join(tmpdir(), 'forecourt-model-'));
const summary = join(folder, 'summary');
writeFileSync(summary, '');

const file = mutating ? 'test/model/mutation.test.ts' : 'test/model/walk.test.ts';
const { status } = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', file], {
  stdio: 'inherit',
  env: { ...process.env, CHARTS: charts.join(' '), MODEL_SUMMARY_FILE: summary, DEEP: mutating ? '1' : '' },
});
process.stdout.write(readFileSync(summary));
rmSync(folder, { recursive: true });
process.exitCode = status ?? 1;
