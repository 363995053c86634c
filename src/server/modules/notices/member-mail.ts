import type { Subscriber } from '../../infra/unit-of-work.ts';
import { plainMail } from './plain-mail.ts';

/** Tells the address on file, which is how a member hears that somebody else has their password. */
export const mailMember: Subscriber = async (work, event) => {
  const { name } = work.settings.site.chain;
  if (event.type === 'member.login_changed') {
    await plainMail.add(work, {
      to: event.email,
      subject: `Your ${name} ${event.changed} was changed`,
      text: `The ${event.changed} of your account was just changed.\n\nIf that wasn't you, please contact ${name} at once.`,
    });
  }
  if (event.type === 'member.deleted') {
    await plainMail.add(work, {
      to: event.email,
      subject: `Your ${name} account was deleted`,
      text: 'Your profile has been erased, and your details are off your past orders. An order in progress keeps your name, phone and address until it is handed over.\n\nYou can still order as a guest.',
    });
  }
};
