import { defineQueue } from '../outbox/queue.ts';
import { sendMail } from './send-mail.ts';

/** Plain mail that holds no secret. */
export const notices = defineQueue<{ to: string; subject: string; text: string }>(
  'notice',
  (services, { to, subject, text }) => sendMail(services, { to, subject, blocks: text.split('\n\n') }),
);
