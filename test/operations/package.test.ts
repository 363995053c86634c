import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runCommand, spawnShop } from '../support/server-process.ts';

const home = mkdtempSync(join(tmpdir(), 'forecourt-package-'));
const installed = join(home, 'node_modules/forecourt');
const run = (command, args, cwd = home) => promisify(execFile)(command, args, { cwd });
afterAll(() => rmSync(home, { recursive: true }));

// The files that are packed, with the declared dependencies alone beside them. They are linked, since installing compiles SQLite.
beforeAll(async () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  mkdirSync(installed, { recursive: true });
  const { stdout } = await run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', home], '.');
  await run('tar', ['-xf', stdout.trim(), '-C', installed, '--strip-components=1']);
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(home, 'node_modules', name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(home, 'node_modules', name));
  }
});

test("the package's files serve the whole demo, away from the source and its tools", async () => {
  const shop = await spawnShop({ args: ['--demo'], bin: join(installed, 'bin/forecourt.js') });
  onTestFinished(shop.close);
  const { body: html } = await shop.get('/store/boston-common');
  expect(html).toContain('Cheese Pizza');
  const files = [/\/assets\/boot-[\w-]+\.js/, /\/charts\/assets\/[\w-]+\.js/, /\/demo\/[\w.-]+/].map(
    (pattern) => html.match(pattern)[0],
  );
  for (const path of [
    ...files,
    '/',
    '/charts',
    '/embed.js',
    '/find-a-store',
    '/checkout',
    '/auth',
    '/staff',
    '/locations?address=Portland,+ME',
  ]) {
    expect((await shop.get(path)).status, path).toBe(200);
  }
});

test('every chart and the API types can be imported, with declarations', async () => {
  const listing =
    "console.log(Object.keys(await import('forecourt/machines')).filter((name) => name.endsWith('Machine')).length); await import('forecourt/api')";
  const { stdout } = await run(process.execPath, ['--input-type=module', '-e', listing]);
  expect(Number(stdout)).toBe(readdirSync('machines').filter((name) => name !== 'port.ts').length);

  const program = `import { createActor } from 'xstate';
    import { fulfilmentMachine, paymentMachine } from 'forecourt/machines';
    import { defineModel, samplesOf } from 'forecourt/testing';
    // @ts-expect-error The context has no such field.
    export const model = defineModel({ ...samplesOf(paymentMachine), rules: { rule: ({ after }) => after.context.nothing } });
    import type { OfficePaths, Order, paths, TillPaths } from 'forecourt/api';
    export const used: [Order['total_amount'], keyof paths, string] = [1, '/orders', fulfilmentMachine.id];
    export const others: [keyof TillPaths, keyof OfficePaths] = ['/sales', '/report-choices'];
    // @ts-expect-error The chart has no such event.
    export const send = (actor: ReturnType<typeof createActor<typeof paymentMachine>>) => actor.send({ type: 'nothing' });`;
  writeFileSync(join(home, 'use.mts'), program);
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--listFiles'];
  const checked = await run(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags, 'use.mts']).catch(
    (error) => error,
  );
  expect(checked.stdout).toContain('use.mts');
  // Whoever uses only the charts has no types for React.
  expect(checked.stdout.match(/.*(error TS|node_modules\/.*react).*/g)).toBeNull();
});

test("the manual's example of walking a chart passes, and fails on a rule that is not true", async () => {
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync(join(installed, 'docs/testing-your-own.md'), 'utf8'));
  const outputOf = async (program) => {
    writeFileSync(join(home, 'payment.test.mjs'), program);
    return (await run(process.execPath, ['--test', '--test-reporter=tap', 'payment.test.mjs']).catch((error) => error))
      .stdout;
  };
  expect(await outputOf(example)).toMatch(/# pass 1\n# fail 0/);
  expect(await outputOf(example.replace('Refusal(402', 'Refusal(422'))).toContain('another card" is broken');
});

test('after an install that ran no scripts, the command says how to build SQLite', async () => {
  const own = join(installed, 'node_modules');
  onTestFinished(() => rmSync(own, { recursive: true }));
  for (const file of ['lib', 'package.json']) {
    cpSync(join('node_modules/better-sqlite3', file), join(own, 'better-sqlite3', file), { recursive: true });
  }
  symlinkSync(resolve('node_modules/bindings'), join(own, 'bindings'));
  const serving = run(process.execPath, [join(installed, 'bin/forecourt.js'), 'serve', '--port', '0']);
  await expect(serving).rejects.toThrow(/SQLite is not built for Node \S+ Run `npm rebuild better-sqlite3`/);
});

test('a bad call exits with 2 and says what is wrong', async () => {
  const data = { dataDir: join(home, 'data'), env: {} };
  expect(await runCommand(['serve', '--port', 'high'], data)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--port'),
  });
  expect(await runCommand(['serve'], data, { env: { LOG_LEVEL: 'loud' } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('LOG_LEVEL'),
  });
});
