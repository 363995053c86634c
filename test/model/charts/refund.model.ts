import { expect } from 'vitest';
import { refundMachine } from '../../../machines/refund.ts';
import { defineModel } from '../define-model.ts';

const NOW = 1_000_000;
const TIMEOUT_MS = 180_000;
const fresh = { outcomeTimeoutMs: TIMEOUT_MS, sends: 0, sentAt: null, transactionId: null, checkAt: NOW };

const named = ({ actions }) => actions.map(({ type }) => type);
const isAnswer = ({ before, event }, type) => before.matches('sent') && event.type === `gateway.${type}`;
const isOver = ({ value }) => value === 'succeeded' || value === 'failed';

export default defineModel({
  machine: refundMachine,
  inputs: ['void', 'credit'].map((method) => ({ ...fresh, method })),
  events: ({ context: { sentAt } }) =>
    [
      { type: 'turn.came' },
      { type: 'gateway.approved', transactionId: 'approved' },
      ...['refused', 'undecided'].flatMap((answer) =>
        [answer, undefined].map((transactionId) => ({ type: `gateway.${answer}`, transactionId })),
      ),
      { type: 'gateway.noRecord' },
    ].flatMap((event) =>
      [TIMEOUT_MS - 1, TIMEOUT_MS].map((waitedMs) => ({ ...event, at: (sentAt ?? NOW) + waitedMs })),
    ),
  key: ({ method, sends, transactionId }) => [method, Math.min(sends, 17), transactionId],
  rules: {
    'a queued refund is sent on its turn, and a sent one is only asked about'(step) {
      const call =
        step.event.type === 'turn.came' && { queued: 'sendToGateway', sent: 'askGateway' }[step.before.value];
      expect(named(step).filter((type) => type.endsWith('Gateway'))).toEqual(call ? [call] : []);
      if (call) expect(step.after.value).toBe('sent');
    },
    'each send is counted and dated before it leaves'(step) {
      const isSent = named(step).includes('sendToGateway');
      expect(step.after.context.sends).toBe(step.before.context.sends + Number(isSent));
      if (isSent) expect(step.after.context.sentAt).toBe(step.event.at);
    },
    'it is queued again only once the last send is known to have moved nothing'(step) {
      const { before, event, after } = step;
      if (!before.matches('sent')) return;
      const { method, sends, sentAt, transactionId } = before.context;
      const isTurnedAway = isAnswer(step, 'refused') && (method === 'void' || (!event.transactionId && sends < 16));
      const neverArrived = isAnswer(step, 'noRecord') && !transactionId && event.at - sentAt >= TIMEOUT_MS;
      expect(after.matches('queued')).toBe(isTurnedAway || neverArrived);
    },
    'a void that is refused becomes a credit, which is a transaction of its own'(step) {
      const switches = isAnswer(step, 'refused') && step.before.context.method === 'void';
      expect(step.after.context.method).toBe(switches ? 'credit' : step.before.context.method);
      if (switches) expect(step.after.context.transactionId).toBeNull();
    },
    "it ends only by the gateway's word, and then for good"(step) {
      const { before, after } = step;
      if (isOver(before)) return expect([after.value, after.context]).toEqual([before.value, before.context]);
      expect(after.matches('succeeded')).toBe(isAnswer(step, 'approved'));
      expect(after.matches('failed')).toBe(isAnswer(step, 'refused') && !after.matches('queued'));
    },
    "the gateway's transaction is kept, so that no other refund takes it for its own"({ before, event, after }) {
      if (!before.matches('sent') || after.matches('queued')) return;
      const kept = isOver(after) ? null : before.context.transactionId;
      expect(after.context.transactionId).toBe(event.transactionId ?? kept);
    },
    'until it ends it always has a next turn, and a gateway that turns it away gets ever longer pauses'(step) {
      const { before, event, after } = step;
      const { checkAt, sends } = after.context;
      if (isOver(after)) return expect(checkAt).toBeNull();
      if (event.type === 'turn.came')
        return expect(checkAt).toBe(event.at + (before.matches('queued') ? 1000 : TIMEOUT_MS / 4));
      if (!before.matches('sent') || !after.matches('queued')) return;
      const backsOff = isAnswer(step, 'refused') && before.context.method === 'credit';
      expect(checkAt).toBe(event.at + (backsOff ? 500 * 2 ** sends : 0));
    },
    'its end is recordOutcomed once, and a failure is logged'(step) {
      const ended = !isOver(step.before) && step.after.value;
      const told = step.actions.filter(({ type }) => !type.endsWith('Gateway'));
      expect(told.map(({ type, params }) => params?.event ?? type)).toEqual(
        { succeeded: ['order.refunded'], failed: ['order.refund_failed', 'logFailure'] }[ended] ?? [],
      );
    },
  },
});
