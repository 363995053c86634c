import { expect } from 'vitest';
import { defineModel } from '../../../src/testing/model.ts';
import samples, {
  BASICS,
  BROKEN,
  FORBIDDEN,
  GONE,
  OFFLINE,
  PLACED,
  REFUSED,
  REMOVE,
} from '../../../src/testing/samples/order.ts';

const WATCHES = 'watchOrder,secondLook';

const ofType = (emitted, type) => emitted.filter((event) => event.type === type);
const ports = ({ started }) => started.map(({ port }) => port);
/** Whether the error is the server's word on the cart itself. */
const isAboutCart = ({ before, event }) =>
  event.port ? ['loadOrder', 'sendEdit'].includes(event.port) : before.matches({ open: 'ready' });
const isLoss = (step) => [FORBIDDEN, GONE].includes(step.event.error) && isAboutCart(step);
const isLogout = ({ before, event }) =>
  event.type === 'cart.abandoned' && (before.matches('open') || Boolean(before.context.orderId));
const isNewVisit = ({ before, event }) =>
  event.type === 'cart.opened' &&
  (event.visit.canCreate !== before.context.canCreate ||
    (event.visit.storeId ? event.visit.storeId !== before.context.storeId : before.context.orderId !== 'old'));
const isFreshStart = (step) =>
  isNewVisit(step) ||
  isLogout(step) ||
  Boolean(step.event.timer && step.before.matches('failed')) ||
  (step.event.type === 'cart.retried' && (step.before.matches('failed') || step.before.matches('absent')));

/** The steps since the last one that `resets`, this one included. */
function since(step, resets) {
  const steps = [...step.trail, step];
  return steps.slice(steps.findLastIndex(resets) + 1);
}

export default defineModel({
  ...samples,
  rules: {
    'a page takes up the cart that the browser remembers or still holds, and entering twice changes nothing'(step) {
      const { before, event, after } = step;
      if (event.type !== 'cart.opened') return;
      if (!isNewVisit(step)) return expect(after).toBe(before);
      const { orderId, canCreate, queue } = event.visit;
      const held = orderId && before.context.order?.id === orderId ? before.context.order : undefined;
      const withCart = queue.length > 0 ? 'sendEdit' : held ? WATCHES : 'loadOrder';
      const first = orderId ? withCart : canCreate ? 'createOrder' : '';
      expect([ports(step).join(), after.context.orderId, after.context.order]).toEqual([first, orderId, held]);
    },
    'an open cart is always doing the one thing that comes next'({ before, after, running }) {
      const { orderId, order, queue } = after.context;
      if (!after.matches('open') || after.matches({ open: 'pausing' }) || running[0] === 'findPlacement') return;
      if (running[0] === 'loadOrder' && before.matches({ open: 'loading' })) return;
      const next = !orderId ? 'createOrder' : queue.length > 0 ? 'sendEdit' : order ? WATCHES : 'loadOrder';
      expect(running.join()).toBe(next);
    },
    'only a store that takes orders gets a new cart'({ started, after }) {
      if (started[0]?.port === 'createOrder')
        expect([after.context.canCreate, started[0].input]).toEqual([true, { storeId: 'main' }]);
    },
    'edits go oldest first, under their own key'({ before, event, started, after: { context } }) {
      if (event.edit && before.matches({ open: 'ready' })) expect(started).toHaveLength(1);
      if (started[0]?.port === 'sendEdit')
        expect(started[0].input).toEqual({ orderId: context.orderId, edit: context.queue[0] });
    },
    'every edit waits in the queue until it is answered, once'(step) {
      const { before, event, after, emitted } = step;
      const answered = [...ofType(emitted, 'edit.applied'), ...ofType(emitted, 'edit.refused')].map(({ edit }) => edit);
      const keys = (edits) => edits.map(({ key }) => key).sort();
      // An edit that has a cart is in storage, from where the next visit to that cart takes it up.
      const held = isNewVisit(step) && before.context.orderId ? [] : before.context.queue;
      const asked = [...held, ...(isNewVisit(step) ? event.visit.queue : []), ...(event.edit ? [event.edit] : [])];
      expect(keys([...answered, ...after.context.queue]).join()).toBe(keys(asked).join());
      if (!after.matches('open')) expect(after.context.queue.length).toBe(0);
    },
    'an edit is stored as soon as it has a cart'({ before, event, after, emitted }) {
      const stored = ofType(emitted, 'edit.queued').map(({ edit }) => edit);
      if (event.edit && before.matches('open')) expect(stored).toEqual(before.context.orderId ? [event.edit] : []);
      if (event.port === 'createOrder' && event.output) expect(stored).toEqual(after.context.queue);
    },
    "the server's order is kept and announced, unless a newer one is held"({ before, event, after, emitted }) {
      const heard = event.type === 'order.changed' && before.matches({ open: 'ready' });
      const received = heard ? event.order : event.port === 'sendEdit' ? event.output : event.output?.order;
      if (!received) return;
      const kept = received.version < before.context.order?.version ? before.context.order : received;
      expect(after.context.order).toBe(kept);
      expect(ofType(emitted, 'cart.updated')).toMatchObject([{ order: kept }]);
      expect(after.matches('open') && after.hasTag('busy')).toBe(after.context.queue.length > 0);
      expect(after.matches({ open: 'pausing' }) || after.matches({ open: 'settling' })).toBe(false);
    },
    'the basics count as confirmed once the server has taken them'({ before, event, after }) {
      if (event.port !== 'sendEdit' || !event.output) return;
      expect(after.context.basicsConfirmed).toBe(before.context.basicsConfirmed || before.context.queue[0] === BASICS);
    },
    'a refused edit rolls back alone'({ before, event, after, emitted }) {
      if (event.port !== 'sendEdit' || event.error !== REFUSED) return;
      const [edit, ...others] = before.context.queue;
      expect(emitted).toEqual([{ type: 'edit.refused', edit, refusal: REFUSED }]);
      expect(after.context.rolledBack).toEqual({ edit, refusal: REFUSED });
      expect([after.context.queue, after.context.order]).toEqual([others, before.context.order]);
    },
    'no reply is retried for ever, a server error twice, and a refusal never'(step) {
      const { before, event, after, timers } = step;
      if (!event.port || !event.error) return;
      const pauses = since(step, (past) => past !== step && (isFreshStart(past) || past.after.context.failures === 0));
      const tries = pauses.filter((past) => past !== step && past.timers.length > 0).length;
      const retried = event.error === OFFLINE || WATCHES.includes(event.port) || (event.error === BROKEN && tries < 2);
      expect(timers).toEqual(retried ? [1000 * (tries + 1)] : after.matches('failed') ? [15_000] : []);
      if (retried) expect(after.context.queue).toBe(before.context.queue);
      else if (!isAboutCart(step) || (event.port === 'loadOrder' && [BROKEN, REFUSED].includes(event.error)))
        expect([after.value, after.context.refusal]).toEqual(['failed', event.error]);
    },
    'a pause ends with its timer, or when the network is back'({ before, event, started }) {
      if (before.matches({ open: 'pausing' }) && (event.delay || event.type === 'cart.retried'))
        expect(started).not.toEqual([]);
    },
    'a 403 or 404 drops the cart and says so; it is replaced once, never in a loop'(step) {
      const { before, after, emitted } = step;
      const { orderId, heldItems, canCreate, queue } = before.context;
      const lost = ofType(emitted, 'cart.lost');
      if (!isLoss(step)) return expect(lost.length).toBe(0);
      expect(lost).toEqual([{ type: 'cart.lost', orderId, heldItems }]);
      const worked = ({ event }) => event.port === 'sendEdit' && event.output;
      const recent = since(step, (past) => isFreshStart(past) || worked(past));
      const dropped = recent.filter((past) => isLoss(past) || ofType(past.emitted, 'cart.placed').length > 0);
      const replaced = canCreate && dropped.length < 2;
      expect([after.value, after.context.orderId]).toEqual([replaced ? { open: 'creating' } : 'absent', undefined]);
      if (replaced) expect(after.context.queue).toEqual(queue.filter((edit) => edit !== REMOVE));
    },
    'a placed order is never taken for a lost cart: its token is looked for first'(step) {
      expect(ports(step).includes('findPlacement')).toBe(step.event.error === PLACED && isAboutCart(step));
    },
    'placing ends the cart; a store page goes on with a new one'({ before, event, after, emitted }) {
      const { orderId, canCreate, losses } = before.context;
      const paid = event.type === 'order.placed' && before.matches('open') && orderId;
      const placed = paid ? { token: 'mine', unseen: false } : event.port === 'findPlacement' && event.output;
      if (!placed) return expect(ofType(emitted, 'cart.placed').length).toBe(0);
      expect(ofType(emitted, 'cart.placed')).toEqual([{ type: 'cart.placed', orderId, ...placed }]);
      expect(after.context.queue).toEqual([]);
      if (!canCreate) expect([after.value, after.context.placed]).toEqual(['placed', placed]);
      else if (losses === 0) expect(after.value).toEqual({ open: 'creating' });
    },
    'logging out gives up the cart, its edits and its token, wherever the chart stands'(step) {
      const { before, event, after } = step;
      if (event.type !== 'cart.abandoned') return;
      if (!isLogout(step)) return expect(after).toBe(before);
      expect(after.context).toMatchObject({ orderId: undefined, order: undefined, placed: undefined, queue: [] });
      expect(after.value).toEqual(before.context.canCreate ? { open: 'creating' } : 'absent');
    },
    'the reason for a rollback ends with the obstacle'({ event, after }) {
      if (event.type === 'obstacle.cleared') expect(after.context.rolledBack).toBeUndefined();
    },
    'trying again, by hand or 15 seconds after a failure, starts afresh'(step) {
      const { before, event, after } = step;
      if (!(event.type === 'cart.retried' || event.timer) || !isFreshStart(step)) return;
      expect(after.context).toMatchObject({ failures: 0, losses: 0 });
      expect(after.matches('open')).toBe(Boolean(before.context.canCreate || before.context.orderId));
    },
  },
});
