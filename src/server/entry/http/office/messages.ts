import type { FailedMessage } from '../../../../domain/generated/office-api.ts';
import { unixSeconds } from '../../../../domain/time/calendar.ts';
import { listFailures, maySendAgain, type FailedMessageRow } from '../../../infra/failed-messages.ts';
import type { Services } from '../../../infra/services.ts';
import { dismissMessages, resendMessages } from '../../../workflows/resend-messages.ts';
import type { OfficeHandlers } from '../handlers.ts';
import { actorOf } from './guard.ts';

type MessageHandlers = Pick<OfficeHandlers, 'listFailedMessages' | 'resendMessages' | 'dismissMessages'>;

const MOST_LISTED = 500;

function present(row: FailedMessageRow): FailedMessage {
  const { id, channel, recipient, subject, reason, failed_at, next_try_at } = row;
  return {
    id,
    channel,
    recipient,
    subject,
    reason,
    failed_at: unixSeconds(failed_at),
    next_try_at: next_try_at === null ? undefined : unixSeconds(next_try_at),
    may_send_again: maySendAgain(row, Date.now()),
  };
}

export function messageHandlers(services: Services): MessageHandlers {
  return {
    async listFailedMessages({ query: { channel } }) {
      const { rows, total } = await listFailures(services.db, { channel, limit: MOST_LISTED });
      return { messages: rows.map(present), total };
    },
    resendMessages: async (request) => ({ count: await resendMessages(services, actorOf(request), request.body.ids) }),
    async dismissMessages(request) {
      await dismissMessages(services, actorOf(request), request.body.ids);
      return {};
    },
  };
}
