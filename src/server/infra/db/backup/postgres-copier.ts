// PostgreSQL is copied by its own programs, which have to be on PATH.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { rootCertificates, type ConnectionOptions } from 'node:tls';
import { promisify } from 'node:util';
import pg from 'pg';
import type { Copier } from './backups.ts';

type Env = NodeJS.ProcessEnv;

/** Those programs read `sslmode` more leniently than the server's driver, and know no authorities of their own. */
function tlsSettings(ssl: boolean | ConnectionOptions, url: string, scratch: string): Env {
  if (!ssl) return {};
  const query = new URLSearchParams(url.split('?')[1]);
  const own = { PGSSLCERT: query.get('sslcert') ?? undefined, PGSSLKEY: query.get('sslkey') ?? undefined };
  if (ssl !== true && ssl.rejectUnauthorized === false) return { ...own, PGSSLMODE: 'require' };
  const authorities = join(scratch, 'authorities.pem');
  writeFileSync(authorities, rootCertificates.join('\n'));
  return { ...own, PGSSLMODE: 'verify-full', PGSSLROOTCERT: query.get('sslrootcert') ?? authorities };
}

/** The connection goes by the environment, since any user of the machine can read a program's arguments. */
async function run(program: string, args: string[], url: string, signal: AbortSignal): Promise<string> {
  const client = new pg.Client({ connectionString: url });
  const scratch = mkdtempSync(join(tmpdir(), 'forecourt-'));
  try {
    const env = {
      ...process.env,
      ...{ PGHOST: client.host, PGPORT: String(client.port), PGDATABASE: client.database },
      ...{ PGUSER: client.user, PGPASSWORD: client.password ?? undefined, PGCONNECT_TIMEOUT: '10' },
      ...tlsSettings(client.ssl, url, scratch),
    };
    return (await promisify(execFile)(program, ['--no-password', ...args], { env, signal })).stdout;
  } catch (cause) {
    signal.throwIfAborted();
    const { code, stderr, signal: killedBy } = cause as { code?: string; stderr?: string; signal?: string };
    if (code === 'ENOENT')
      throw new Error(`${program} is not on PATH. Install PostgreSQL's client, as new as the server.`, { cause });
    throw new Error(stderr?.trim() || `${program} was ended by ${killedBy ?? code}.`, { cause });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

async function requireEmpty(url: string): Promise<void> {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  const { rowCount } = await client
    .query('select from pg_tables where schemaname = current_schema()')
    .finally(() => client.end());
  if (rowCount) throw new Error('The database that DATABASE_URL names has tables. Restore into a new, empty one.');
}

export function postgresCopier(url: string, stop: AbortSignal): Copier {
  const pgRestore = (...args: string[]): Promise<string> => run('pg_restore', args, url, stop);

  async function requireBackup(file: string): Promise<void> {
    const contents = await pgRestore('--list', file);
    if (['migrations', 'orders'].every((table) => new RegExp(`TABLE DATA \\S+ ${table} `).test(contents))) return;
    throw new Error(`${file} holds no Forecourt shop.`);
  }

  return {
    extension: 'dump',
    // The lightest compression is several times as fast as the default, for a slightly larger file.
    copyTo: async (file) => void (await run('pg_dump', ['--format=custom', '--compress=1', '--file', file], url, stop)),
    requireBackup,
    requireSound: async (file) => void (await pgRestore('--file', devNull, file)),
    async restore(file) {
      if (!existsSync(file)) throw new Error(`There is no backup at ${file}.`);
      await requireBackup(file);
      await requireEmpty(url);
      // An empty name stands for PGDATABASE.
      await pgRestore('--single-transaction', '--no-owner', '--no-privileges', '--dbname=', file);
    },
  };
}
