import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installOnce } from '../cache.js';

const dependencies = { '@vendure/core': '3.8.2', 'better-sqlite3': '12.11.1', pg: '8.23.1' };

export function installPeer() {
  return installOnce(`vendure-${dependencies['@vendure/core']}`, (folder, run) => {
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
    // The optional re2 compiles for minutes, and SQLite's is the only install script that is needed.
    run('npm', 'install', '--omit=optional', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
    run('npm', 'rebuild', 'better-sqlite3');
  });
}
