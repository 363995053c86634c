import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const dependencies = { '@vendure/core': '3.8.2', 'better-sqlite3': '12.11.1', pg: '8.23.1' };

/** Installs the peer into the user's cache, once, and answers the folder. */
export function installPeer() {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const folder = join(cache, 'forecourt-bench', `vendure-${dependencies['@vendure/core']}`);
  const mark = join(folder, '.installed');
  if (existsSync(mark)) return folder;

  console.error(`Installing Vendure into ${folder}. Where SQLite has to be compiled, this takes about four minutes.`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
  const npm = (...args) => execFileSync('npm', args, { cwd: folder, stdio: ['ignore', 2, 2] });
  // The optional re2 compiles for minutes, and SQLite's is the only install script that is needed.
  npm('install', '--omit=optional', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
  npm('rebuild', 'better-sqlite3');
  writeFileSync(mark, '');
  return folder;
}
