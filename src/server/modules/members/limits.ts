import type { Limit } from '../../infra/limits.ts';

const message = 'Too many tries. Please wait a few minutes and try again.';

/** Guesses at one account's password from one address. The right password, or a reset, starts the count again. */
export const GUESSES_PER_CALLER: Limit = { name: 'password-caller', max: 10, seconds: 900, message };
/** The same from all addresses together. It is higher, so that one stranger cannot lock a member out. */
export const GUESSES_PER_ACCOUNT: Limit = { name: 'password-account', max: 30, seconds: 900, message };
/** Password checks for any account, right or wrong, since each costs a hash. */
export const PASSWORDS_PER_ADDRESS: Limit = { name: 'password-address', max: 100, seconds: 900, message };
export const JOINS_PER_ADDRESS: Limit = { name: 'join-address', max: 30, seconds: 3600, message };
export const RESETS_PER_ADDRESS: Limit = { name: 'reset-address', max: 30, seconds: 3600, message };
export const RESETS_PER_ACCOUNT: Limit = { name: 'reset-account', max: 5, seconds: 3600, message };
/** Refreshes and grants, each of which stores a row. */
export const TOKENS_PER_SESSION: Limit = { name: 'tokens-session', max: 120, seconds: 900, message };
/** An export reads every order that the member has placed. */
export const EXPORTS_PER_MEMBER: Limit = { name: 'export-member', max: 10, seconds: 900, message };
