import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

async function administer(serverUrl, statement) {
  const client = new pg.Client({ connectionString: serverUrl });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty data folder and, given a PostgreSQL server (by default TEST_DATABASE_URL), an empty database on it. */
export async function createShopData(serverUrl = process.env.TEST_DATABASE_URL) {
  const dataDir = mkdtempSync(join(tmpdir(), 'forecourt-test-'));
  const name = `shop_${randomUUID().replaceAll('-', '')}`;
  if (serverUrl) await administer(serverUrl, `create database ${name}`);
  return {
    dataDir,
    env: { DATABASE_URL: serverUrl ? new URL(`/${name}`, serverUrl).href : '' },
    async remove() {
      rmSync(dataDir, { recursive: true, force: true });
      if (serverUrl) await administer(serverUrl, `drop database ${name} with (force)`);
    },
  };
}
