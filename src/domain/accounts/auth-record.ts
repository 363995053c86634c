import type { Tokens } from '../generated/campaign-api.ts';

/** What the browser keeps of a login. */
export interface AuthRecord extends Tokens {
  /** Milliseconds, by this browser's clock. */
  expires_at: number;
}

export const SESSION_EXPIRED_MESSAGE = 'Your session has expired. Please login again.';

const FALLBACK_SECONDS = 1800;
/** A token this close to its end would die on the way to the server. */
const MARGIN_MS = 10_000;

export function toAuthRecord(tokens: Omit<Tokens, 'expires_in'> & { expires_in?: number }, now: number): AuthRecord {
  const seconds = tokens.expires_in ?? FALLBACK_SECONDS;
  return { ...tokens, expires_in: seconds, expires_at: now + seconds * 1000 };
}

export function needsRefresh(auth: AuthRecord, now: number): boolean {
  return auth.expires_at - MARGIN_MS <= now;
}

/** For the header alone; the username itself keeps every character. */
export function usernameLabel(username: string): string {
  return username.replace(/[^\p{L}\p{Nd}@.]/gu, '');
}
