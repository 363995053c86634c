// The networks from which each login is used, so that strangers' guesses need not count against a store's own tablet.
import { DAY_MS } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import { sha256 } from '../../infra/digest.ts';
import type { Job } from '../../infra/jobs.ts';
import { networkOf } from '../../infra/network.ts';

const KNOWN_FOR_MS = 90 * DAY_MS;

const digestOf = (email: string, ip: string): string => sha256(`${email} ${networkOf(ip)}`);

export async function isKnownNetwork(db: Db, email: string, ip: string): Promise<boolean> {
  const known = db.selectFrom('staff_networks').select('digest').where('expires_at', '>', Date.now());
  return Boolean(await known.where('digest', '=', digestOf(email, ip)).executeTakeFirst());
}

export async function noteNetwork(db: Db, email: string, ip: string): Promise<void> {
  const expires_at = Date.now() + KNOWN_FOR_MS;
  await db
    .insertInto('staff_networks')
    .values({ digest: digestOf(email, ip), expires_at })
    .onConflict((conflict) => conflict.column('digest').doUpdateSet({ expires_at }))
    .execute();
}

export const sweepNetworks: Job = {
  name: 'sweep-staff-networks',
  everyMs: 3_600_000,
  run: ({ db }) => db.deleteFrom('staff_networks').where('expires_at', '<', Date.now()).execute(),
};
