import { expect } from 'vitest';
import { defineModel } from '../../../src/testing/model.ts';
import samples, { GONE, cancelled, isShown, key, received } from '../../../src/testing/samples/tracker.ts';

const REQUESTS = ['announceArrival', 'cancelOrder'];
const portsOf = ({ started }) => started.map(({ port }) => port);
const wasRunning = ({ trail }, port) => trail.at(-1)?.running.includes(port) ?? false;
const isAsleep = (steps) =>
  steps.findLast(({ before, event }) => isShown(before) && event.type.startsWith('page.'))?.event.type ===
  'page.hidden';

export default defineModel({
  ...samples,
  rules: {
    'every call names the order and its token'({ started }) {
      for (const { port, input } of started) if (port !== 'watchPage') expect(input).toEqual(key);
    },
    'the latest version heard is shown, and never a cart'(step) {
      const { before, event, after } = step;
      if (event.type === 'xstate.init') return expect(after.context.order).toBe(event.input.order);
      if (event.error === GONE) return expect([after.context.order, step.running]).toEqual([undefined, []]);
      const isListening = event.type === 'order.claimed' ? isShown(before) : wasRunning(step, 'streamOrder');
      const heard = event.output ?? (isListening ? event.order : undefined);
      const isNews = heard && heard.version > (before.context.order?.version ?? 0);
      expect(after.context.order).toBe(isNews ? heard : before.context.order);
    },
    "an order that is not the diner's is given up, and an unreachable one is asked for again"(step) {
      const { before, event, after, timers } = step;
      if (isShown(after)) return;
      if (event.port) {
        const isUnreachable = event.error?.status === 0;
        expect([after.value, timers]).toEqual(isUnreachable ? ['unreachable', [5000]] : ['missing', []]);
      }
      const isRetry = before.matches('unreachable') && (event.timer || event.type === 'load.retried');
      expect(portsOf(step)).toEqual(isRetry || event.type === 'xstate.init' ? ['fetchOrder'] : []);
    },
    'the stream opens with the page, when the page is shown again, and after half a minute of polling'(step) {
      const { before, event, after, trail } = step;
      const opens =
        (isShown(after) && (!isShown(before) || event.type === 'xstate.init')) ||
        (event.type === 'page.shown' && isAsleep(trail)) ||
        event.delay === 30_000;
      expect(portsOf(step).includes('streamOrder')).toBe(opens);
    },
    'a hidden page holds no connection'(step) {
      if (isAsleep([...step.trail, step]))
        expect(step.running.filter((port) => /streamOrder|fetchOrder/.test(port))).toEqual([]);
    },
    'a stream that fails or falls silent gives way to a poll every five seconds'(step) {
      const { before, event, timers } = step;
      if (!isShown(before) || event.error === GONE) return;
      const streamed = wasRunning(step, 'streamOrder');
      const isLost =
        streamed && (event.type === 'stream.lost' || event.port === 'streamOrder' || event.delay === 45_000);
      expect(portsOf(step).includes('fetchOrder')).toBe(isLost || event.delay === 5000);
      if (event.port === 'fetchOrder') expect(timers).toEqual([5000]);
      if (streamed && ['stream.delivered', 'stream.pinged'].includes(event.type)) expect(timers).toEqual([45_000]);
    },
    'a warning stands from a failed poll until one is answered'({ before, event, after }) {
      if (!isShown(before) || event.error === GONE) return;
      if (event.port === 'fetchOrder') expect(after.hasTag('stale')).toBe(Boolean(event.error));
      else if (event.delay === 5000) expect(after.hasTag('stale')).toBe(before.hasTag('stale'));
      else if (!before.hasTag('stale')) expect(after.hasTag('stale')).toBe(false);
    },
    "I'm here is sent once, and a cancel only before preparing and after a confirmation"(step) {
      const { before, event } = step;
      if (event.error === GONE) return;
      const isAsking = before.hasTag('askingToCancel');
      const isFree = !REQUESTS.some((port) => wasRunning(step, port));
      const mayAsk = isFree && !isAsking && before.context.order === received;
      const calls = {
        'arrival.announced': mayAsk && 'announceArrival',
        'cancel.confirmed':
          isFree && isAsking && (!before.context.refusal || before.context.order === received) && 'cancelOrder',
      };
      expect(portsOf(step).filter((port) => REQUESTS.includes(port))).toEqual([calls[event.type]].filter(Boolean));
    },
    'an answer to a request ends the wait for it'({ event, after }) {
      if (REQUESTS.includes(event.port)) expect(after.hasTag('busy')).toBe(false);
    },
    'the dialog stays after a refused cancel, until it is dismissed or the order turns out to be cancelled'(step) {
      const { before, event, after } = step;
      if (event.error === GONE) return;
      const isAsking = before.hasTag('askingToCancel');
      const isFree = !REQUESTS.some((port) => wasRunning(step, port));
      const mayAsk = isFree && !isAsking && before.context.order === received;
      const wasTried = event.port === 'cancelOrder' || (isAsking && before.context.refusal);
      const isClosed = (wasTried && after.context.order === cancelled) || (isFree && event.type === 'cancel.dismissed');
      expect(after.hasTag('askingToCancel')).toBe(
        (isAsking && !isClosed) || (mayAsk && event.type === 'cancel.requested'),
      );
    },
    'a refused request says why until the next one, or until its dialog closes'(step) {
      const { before, event, after } = step;
      const isNext =
        portsOf(step).some((port) => REQUESTS.includes(port)) ||
        after.hasTag('askingToCancel') !== before.hasTag('askingToCancel');
      const refusal = REQUESTS.includes(event.port) ? event.error : undefined;
      expect(after.context.refusal).toBe(isNext ? undefined : (refusal ?? before.context.refusal));
    },
  },
});
