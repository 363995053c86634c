import { newPasswordProblem, RESET_FAILED } from '../../domain/accounts/account-forms.ts';
import { emailProblem, normalizeEmail } from '../../domain/contact.ts';
import { Refusal } from '../../domain/refusal.ts';
import { absoluteUrl, canSendMail, mailLinks, sendMail } from '../mail/send-mail.ts';
import { defineQueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { refuseMistakes } from './field-errors.ts';
import { PASSWORDS_PER_ADDRESS, RESETS_PER_ACCOUNT, RESETS_PER_ADDRESS } from './limits.ts';
import { hashPassword } from './passwords.ts';
import { forgiveGuesses } from './sessions.ts';
import { findToken, issueToken, lockMember } from './tokens.ts';

/** The member is looked up and the code made only now: the request takes as long for a stranger, and no code is stored. */
export const resetMails = defineQueue<{ email: string }>('reset', async (services, { email }) => {
  const member = await services.db.selectFrom('members').select('id').where('email', '=', email).executeTakeFirst();
  if (!member) return;
  const resetCode = await issueToken(services.db, 'reset', { member_id: member.id, session_id: '' });
  await sendMail(services, {
    to: email,
    subject: `Reset your ${services.settings.site.chain.name} password`,
    blocks: [
      'We were asked to reset the password of your account. The link below works once, for an hour.',
      {
        button: 'Choose a new password',
        url: absoluteUrl(services, mailLinks(services).auth('/confirm', { resetCode })),
      },
      "If you didn't ask for this, you can ignore this email. Your password stays as it is.",
    ],
  });
});

export async function requestReset(services: Services, typed: string, ip: string): Promise<void> {
  refuseMistakes({ email: emailProblem(typed) });
  if (services.settings.environment === 'production' && !canSendMail(services)) {
    throw new Refusal(503, 'mail_unavailable', RESET_FAILED);
  }
  const email = normalizeEmail(typed);
  await services.limits.take(RESETS_PER_ADDRESS, ip);
  await services.limits.take(RESETS_PER_ACCOUNT, email);
  await resetMails.add(services.db, { email });
  resetMails.wake(services);
}

function deadCode(): Refusal {
  return new Refusal(400, 'invalid_code', 'This reset link has expired or was already used. Please ask for a new one.');
}

/** Sets the password, and ends every session and every other code of the member. */
export async function confirmReset(
  services: Services,
  { code, password, email }: { code: string; password: string; email?: string },
  ip: string,
): Promise<void> {
  refuseMistakes({ password: newPasswordProblem(password) });
  await services.limits.take(PASSWORDS_PER_ADDRESS, ip);
  const member = await findToken(services.db, 'reset', code);
  if (!member) throw deadCode();
  // Caught here, a mistyped email leaves the code unspent; it would otherwise fail the login that follows.
  if (email && normalizeEmail(email) !== member.email) {
    refuseMistakes({ email: 'This reset link was sent to a different email.' });
  }

  const password_hash = await hashPassword(password);
  await services.db.transaction().execute(async (trx) => {
    await lockMember(trx, member.id);
    if (!(await findToken(trx, 'reset', code))) throw deadCode();
    await trx.updateTable('members').set({ password_hash }).where('id', '=', member.id).execute();
    await trx.deleteFrom('member_tokens').where('member_id', '=', member.id).execute();
  });
  await forgiveGuesses(services, { email: member.email, ip });
}
