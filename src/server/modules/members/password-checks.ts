import { Refusal } from '../../../domain/refusal.ts';
import { verifyPassword } from '../../infra/passwords.ts';
import type { Services } from '../../infra/services.ts';
import { refuseMistakes } from './field-errors.ts';
import { GUESSES_PER_ACCOUNT, GUESSES_PER_CALLER, PASSWORDS_PER_ADDRESS } from './limits.ts';
import type { Member } from './tables.ts';

export interface Guess {
  email: string;
  password: string;
  ip: string;
}

export async function forgiveGuesses({ limits }: Services, { email, ip }: Omit<Guess, 'password'>): Promise<void> {
  await limits.reset(GUESSES_PER_CALLER, `${ip} ${email}`);
  await limits.reset(GUESSES_PER_ACCOUNT, email);
}

/** A guess is counted before it is checked, or a burst of them would all pass the limit together. */
export async function checkPassword(services: Services, guess: Guess, hash: string | undefined): Promise<boolean> {
  await services.limits.take(PASSWORDS_PER_ADDRESS, guess.ip);
  await services.limits.take(GUESSES_PER_CALLER, `${guess.ip} ${guess.email}`);
  await services.limits.take(GUESSES_PER_ACCOUNT, guess.email);
  const isRight = await verifyPassword(guess.password, hash);
  if (isRight) await forgiveGuesses(services, guess);
  return isRight;
}

export async function requireCurrentPassword(
  services: Services,
  member: Member,
  ip: string,
  password?: string,
): Promise<void> {
  if (!password) return refuseMistakes({ current_password: 'Current Password is required' });
  if (await checkPassword(services, { email: member.email, password, ip }, member.password_hash)) return;
  const message = "That isn't your current password";
  throw new Refusal(422, 'wrong_password', message, { field_errors: { current_password: message } });
}
