import { join, resolve } from 'node:path';
import { installOnce } from './cache.js';

/** The release that today's code is measured beside, and upgraded from. */
export const RELEASE = { version: '0.1.0', commit: '26a7350' };

/** Builds that release from this clone's history, and answers the path of its command. */
export function installRelease() {
  const installed = installOnce(`forecourt-${RELEASE.version}`, (_folder, run) => {
    run('git', 'clone', '--quiet', '--no-checkout', resolve('.'), '.');
    run('git', 'checkout', '--quiet', RELEASE.commit);
    run('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
    run('npm', 'rebuild', 'better-sqlite3');
    run('npm', 'run', 'build');
  });
  return join(installed, 'bin/forecourt.js');
}
