import type { Refusal } from '../refusal.ts';
import type { AuthRecord } from './auth-record.ts';

export type SessionEvent =
  | { type: 'storage.read'; auth: AuthRecord; now: number }
  | { type: 'storage.emptied'; expiredCard?: string }
  | { type: 'login.succeeded'; auth: AuthRecord }
  | { type: 'login.needed' }
  | { type: 'logout.requested' }
  | { type: 'refresh.requested' }
  | { type: 'refresh.succeeded' }
  | { type: 'refresh.failed'; refusal: Refusal }
  | { type: 'grant.requested' };

/** What the session chart emits. */
export type SessionNews =
  | { type: 'session.started' }
  | { type: 'session.ended' }
  | { type: 'session.expired' }
  | { type: 'refresh.failed'; refusal: Refusal }
  | { type: 'grant.issued'; grant: string }
  | { type: 'grant.failed'; refusal: Refusal };
