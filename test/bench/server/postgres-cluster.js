import { readFileSync } from 'node:fs';
import pg from 'pg';
import { startPostgres } from '../../support/postgres.js';
import { cpuMsOf } from './server-process.js';

export async function runSql(connectionString, text) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** A durable PostgreSQL until the workspace ends, with a database for each server that asks. */
export async function startCluster({ onEnd }) {
  const { url, stop } = await startPostgres({ durable: true });
  onEnd(stop);
  const { rows } = await runSql(url, "select pg_read_file('postmaster.pid') as text");
  const pid = Number.parseInt(rows[0].text);
  let databases = 0;

  return {
    async newDatabase() {
      const name = `shop_${++databases}`;
      await runSql(url, `create database ${name}`);
      return url.replace(/postgres$/, name);
    },
    /** Of all its processes, those that have ended too. */
    cpuMs() {
      const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g);
      return [...children, pid].reduce((sum, each) => sum + cpuMsOf(each), 0);
    },
  };
}
