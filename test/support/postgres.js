import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.js';

const DEBIAN_HOME = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs: on PATH, else Debian's newest. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort((a, b) => b - a) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((name) => join(DEBIAN_HOME, name, 'bin')),
  ];
  return folders.find((folder) => ['initdb', 'pg_ctl'].every((program) => existsSync(join(folder, program))));
}

// PostgreSQL refuses to run as root.
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** A throw-away server on loopback. It waits for the disk only if `durable`; a killed process loses nothing either way. */
export async function startPostgres({ durable = false } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed: put its initdb and pg_ctl on PATH.');
  const user = unprivilegedUser();
  const folder = mkdtempSync(join(tmpdir(), 'forecourt-postgres-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ['-D', join(folder, 'data'), ...args], { ...user, cwd: folder });

  const port = await freePort();
  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: folder,
    max_connections: 300,
    fsync: durable,
  };
  const options = Object.entries(settings).map(([name, value]) => `-c ${name}=${value}`);
  const resume = () => run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', options.join(' '), 'start');
  const crash = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop');

  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await resume();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    crash,
    resume,
    restart: () => crash().then(resume),
    async stop() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
