import { hash, timingSafeEqual } from 'node:crypto';

/** SHA-256, URL-safe. Digests are stored, so this can never change. */
export const sha256 = (text: string): string => hash('sha256', text, 'base64url');

/** Takes as long wherever the two differ, and whatever their lengths. */
export function isSameSecret(expected: string, given: string): boolean {
  return timingSafeEqual(hash('sha256', expected, 'buffer'), hash('sha256', given, 'buffer'));
}
