// A reset, a new password and a deletion each spend what proved the caller. If the reply is lost, a repeat has only its
// `Idempotency-Key` to show that it has already worked.
import { Refusal } from '../../../domain/refusal.ts';
import { sha256 } from '../../infra/digest.ts';
import type { Job } from '../../infra/jobs.ts';
import type { Services } from '../../infra/services.ts';
import type { Work } from '../../infra/unit-of-work.ts';

const REMEMBERED_MS = 3_600_000;

/** Absent for a request without a key. */
export type RequestDigest = string | undefined;

/** `caller` keeps one person's key from answering another's request. */
export function digestRequest(key: string | undefined, caller: string | undefined): RequestDigest {
  return key && caller && sha256(`${caller} ${key}`);
}

export async function markFinished({ db }: Work, digest: RequestDigest): Promise<void> {
  if (!digest) return;
  await db
    .insertInto('finished_requests')
    .values({ digest, expires_at: Date.now() + REMEMBERED_MS })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Lets a refusal stand, unless an earlier try of the same request has finished. */
export async function forgiveRepeat({ db }: Services, digest: RequestDigest, error: unknown): Promise<void> {
  if (!digest || !(error instanceof Refusal)) throw error;
  const finished = await db
    .selectFrom('finished_requests')
    .select('digest')
    .where('digest', '=', digest)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
  if (!finished) throw error;
}

export const sweepFinishedRequests: Job = {
  name: 'sweep-finished-requests',
  everyMs: 600_000,
  run: ({ db }) => db.deleteFrom('finished_requests').where('expires_at', '<=', Date.now()).execute(),
};
