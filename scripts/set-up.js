// What the other scripts need before they can run. It imports no package, since there may be none yet.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_INPUTS = ['src', 'machines', 'scripts', 'vite.config.js', 'package-lock.json'];
/** The build writes this last. */
export const BUILD_MARK = 'dist/.built';

export function succeeds(command, ...args) {
  return spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' }).status === 0;
}

export function giveUp(advice) {
  console.error(`\n${advice}`);
  process.exit(1);
}

function lastChange(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found?.mtimeMs ?? 0;
  return Math.max(found.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

export function ensurePackages() {
  if (lastChange('node_modules/.package-lock.json') >= lastChange('package-lock.json')) return;
  console.log('Installing packages. Where SQLite has to be compiled, this takes about three minutes.');
  if (succeeds('npm', 'ci', '--include=dev', '--no-audit', '--no-fund')) return;
  giveUp(
    'The packages could not be installed. Check the network and that python3, make and g++ exist, then run `npm ci`.',
  );
}

export function ensureBuild() {
  if (lastChange(BUILD_MARK) >= Math.max(...BUILD_INPUTS.map(lastChange))) return;
  console.log('Building.');
  if (!succeeds('node', 'scripts/build.js')) giveUp('The build failed: see above.');
}
