import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Fills a folder in the user's cache, once, and answers it. `install` gets the folder, and a way to run programs there. */
export function installOnce(name, install) {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'forecourt-bench', name);
  const mark = join(folder, '.installed');
  if (existsSync(mark)) return folder;

  console.error(`Installing ${folder}. Where SQLite has to be compiled, this takes about four minutes.`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  install(folder, (program, ...args) => execFileSync(program, args, { cwd: folder, stdio: ['ignore', 2, 2] }));
  writeFileSync(mark, '');
  return folder;
}
