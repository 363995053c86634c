import { expect } from 'vitest';
import { boardMachine } from '../../../machines/board.ts';
import { noReply, Refusal } from '../../../src/domain/refusal.ts';
import { defineModel } from '../define-model.ts';

const ticketAt = (version, acknowledged, more = {}) => ({
  order: { id: 'order', version, status_code: 'received', ordering_for: 'later', ...more },
  acknowledged,
  start_timestamp: 1,
  history: [],
});
/** One order's life: scheduled for the first second, acknowledged, and then with its diner outside. */
const [scheduled, seen, outside] = [ticketAt(1, false), ticketAt(2, true), ticketAt(3, true, { arrived_timestamp: 1 })];
const boardOf = (ticket) => ({ tickets: [ticket], pause: {}, now_timestamp: 0 });
const command = { kind: 'resume' };
const question = { kind: 'pause' };

const ticketOf = ({ context }) => context.tickets?.[0];
const isUnseen = (snapshot) => ticketOf(snapshot) === scheduled && snapshot.context.now >= 1000;
const portsOf = ({ started }) => started.map(({ port }) => port);
const wasRunning = ({ trail }, port) => trail.at(-1)?.running.includes(port) ?? false;

function newsIn(step) {
  const { before, event } = step;
  if (event.type === 'stream.opened') return wasRunning(step, 'streamBoard') ? event.board.tickets[0] : undefined;
  if (event.type === 'stream.changed') return before.hasTag('live') ? event.change.ticket : undefined;
  return event.output?.ticket ?? event.output?.tickets?.[0];
}

export default defineModel({
  machine: boardMachine,
  inputs: [{ storeId: 'main' }],
  events: (snapshot) => [
    { type: 'stream.opened', board: boardOf(scheduled) },
    { type: 'stream.changed', change: { ticket: outside } },
    // Nothing depends on the time after the first second.
    { type: 'clock.ticked', elapsed: 1000 - snapshot.context.now },
    ...['stream.pinged', 'stream.lost', 'question.closed', 'refusal.dismissed'].map((type) => ({ type })),
    { type: 'question.opened', question },
    { type: 'command.given', command },
  ],
  ports: {
    fetchBoard: { done: [boardOf(scheduled)], error: [noReply(), new Refusal(401, 'login_required', 'Sign in.')] },
    sendCommand: { done: [{ ticket: seen }], error: [noReply()] },
  },
  key: ({ tickets, now, refusal, question }) => [tickets?.[0].order.version, now, Boolean(refusal), Boolean(question)],
  rules: {
    'a ticket is shown in the latest version heard, from whichever source'(step) {
      const [held, news] = [ticketOf(step.before), newsIn(step)];
      expect(ticketOf(step.after)).toBe(news && news.order.version > (held?.order.version ?? 0) ? news : held);
    },
    'the clock runs on by itself'({ before, event, after }) {
      if (event.type === 'clock.ticked') expect(after.context.now).toBe(before.context.now + event.elapsed);
    },
    'the board is live from the whole board until its stream fails or falls silent'(step) {
      const { before, event, after, timers } = step;
      const streamed = wasRunning(step, 'streamBoard');
      const isLost =
        streamed &&
        (event.type === 'stream.lost' || event.port === 'streamBoard' || [10_000, 45_000].includes(event.delay));
      expect(after.hasTag('live')).toBe(
        !isLost && (before.hasTag('live') || (streamed && event.type === 'stream.opened')),
      );
      if (isLost) expect([after.hasTag('offline'), timers]).toEqual([true, [2000]]);
      else if (after.hasTag('live') && event.type.startsWith('stream.')) expect(timers).toContain(45_000);
    },
    'an offline board probes after each pause, and streams again once it is answered'(step) {
      const { event, after, started, timers } = step;
      const isAnswered = event.type === 'xstate.init' || (event.port === 'fetchBoard' && !event.error);
      const calls = started.filter(({ port }) => /Board$/.test(port));
      expect(calls).toEqual(
        isAnswered || event.delay === 2000 ? [{ port: isAnswered ? 'streamBoard' : 'fetchBoard', input: 'main' }] : [],
      );
      const isUnanswered =
        wasRunning(step, 'fetchBoard') &&
        (event.delay === 10_000 || (event.port === 'fetchBoard' && event.error?.status === 0));
      if (isUnanswered) expect([after.hasTag('offline'), timers]).toEqual([true, [2000]]);
    },
    'only a refused login ends the trying, and the session is told'({ event, after, emitted }) {
      const isRefused = event.error?.status === 401;
      expect(emitted).toEqual(isRefused ? [{ type: 'access.lost' }] : []);
      if (isRefused) expect(after.hasTag('offline')).toBe(false);
    },
    'it sounds when an order surfaces or a diner arrives, and every 20 seconds until an order is acknowledged'({
      before,
      event,
      after,
      actions,
      timers,
    }) {
      const surfaced = isUnseen(after) && !before.context.heard.includes('new:order');
      const arrived = ticketOf(after) === outside && ticketOf(before) !== outside;
      const sounds = surfaced || arrived || (event.delay === 20_000 && isUnseen(after));
      expect(actions.map(({ type }) => type)).toEqual(sounds ? ['playChime'] : []);
      expect(timers.includes(20_000)).toBe(sounds);
    },
    'a command is sent once, and one at a time'(step) {
      const isSent = step.event.type === 'command.given' && !wasRunning(step, 'sendCommand');
      expect(step.started.filter(({ port }) => port === 'sendCommand').map(({ input }) => input)).toEqual(
        isSent ? [{ storeId: 'main', command }] : [],
      );
      expect(step.after.hasTag('busy')).toBe(step.running.includes('sendCommand'));
    },
    'a dialog stays until it is closed or its command succeeds'({ before, event, after }) {
      const isFree = !before.hasTag('busy');
      const isOver = (isFree && event.type === 'question.closed') || (event.port === 'sendCommand' && !event.error);
      const opened = isFree ? event.question : undefined;
      expect(after.context.question).toBe(isOver ? undefined : (opened ?? before.context.question));
      expect(after.can({ type: 'question.closed' })).toBe(Boolean(after.context.question) && !after.hasTag('busy'));
    },
    'a refusal shows until staff dismiss it or move on'(step) {
      const { before, event, after } = step;
      const movesOn = portsOf(step).includes('sendCommand') || after.context.question !== before.context.question;
      const isDismissed = event.type === 'refusal.dismissed' && !before.context.question;
      const refusal = event.port === 'sendCommand' ? event.error : undefined;
      expect(after.context.refusal).toBe(movesOn || isDismissed ? undefined : (refusal ?? before.context.refusal));
    },
  },
});
