import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { sqliteFile } from '../../src/server/infra/db/database.ts';
import { requireAloneOnSqlite } from '../../src/server/infra/db/upgrade-alone.ts';
import { createShopData } from '../support/shop-data.ts';

/** Longer than a process waits for one of an earlier release. */
const UPGRADE_MS = 2300;

test("a process that starts during another's long upgrade waits for it", async () => {
  const data = await createShopData('');
  const upgrading = new Sqlite(sqliteFile(data.dataDir));
  onTestFinished(() => (upgrading.close(), data.remove()));
  upgrading.exec(`pragma journal_mode = wal; create table migrations (name text);
    begin immediate; insert into migrations values ('new')`);

  const waiting = requireAloneOnSqlite(sqliteFile(data.dataDir), (applied) => !applied.includes('new'));
  expect(await Promise.race([waiting, pause(UPGRADE_MS, 'waits')])).toBe('waits');
  upgrading.exec('commit');
  await waiting;
});
