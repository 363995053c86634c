import { expect } from 'vitest';
import { defineModel } from '../../../src/testing/model.ts';
import samples, { CONTACT, PROFILE } from '../../../src/testing/samples/checkout.ts';

const stepOf = (snapshot) => ['cart', 'payment'].find((step) => snapshot.matches(step));
const isPaying = (snapshot) => snapshot.matches({ payment: 'paying' });
const isOnForm = (snapshot) => snapshot.matches({ payment: 'editing' });
const isAdvancing = (snapshot) => snapshot.matches('cart') && snapshot.hasTag('busy');
const ofType = (emitted, type) => emitted.filter((event) => event.type === type);

export default defineModel({
  ...samples,
  rules: {
    'the cart, the stored form and the payment are followed'({ event, after }) {
      if (event.cart) expect(after.context.cart).toBe(event.cart);
      if (event.form) expect(after.context.form).toMatchObject(event.form);
      if (event.snapshot) expect(after.context.payable).toBe(event.payable);
    },
    'only a failed child breaks the checkout, and nothing but a reload mends it'({ before, event, after }) {
      const isBroken = before.matches('broken') || ['followCart', 'payment'].includes(event.port);
      expect(after.matches('broken')).toBe(isBroken);
    },
    'a profile fills in only what the diner has not typed'({ before, event, after }) {
      if (event.profile) expect(after.context.form.email).toBe(before.context.form.email ?? PROFILE.email);
    },
    'the cart is reported as viewed once, and the checkout as begun once'({ before, after, emitted, trail }) {
      const arrives = !before.context.cart && Boolean(after.context.cart) && !before.matches('broken');
      expect(ofType(emitted, 'cart.viewed').length).toBe(Number(arrives));
      const begins = after.matches('payment') && !trail.some((step) => step.after.matches('payment'));
      if (begins) expect(ofType(emitted, 'checkout.begun')).toHaveLength(1 - Number(before.context.begun));
      else if (before.context.begun) expect(ofType(emitted, 'checkout.begun').length).toBe(0);
    },
    'the payment step is reached only through a passed validation'({ before, event, after }) {
      if (before.matches('payment')) return;
      const passed = event.output?.valid === true;
      const bounced = passed && after.context.payable && after.context.cart.name === 'empty';
      expect(after.matches('payment')).toBe(passed && !bounced);
    },
    'going on waits for the edits, then makes its own checks, then asks the server'(step) {
      const { before, event, after, running, emitted } = step;
      const reloaded = before.matches('loading') && event.cart && step.trail[0].event.input.firstStep === 'payment';
      const asked = event.type === 'step.advanced' && before.matches({ cart: 'editing' });
      const landed = before.matches({ cart: 'waiting' }) && event.cart;
      if (!reloaded && !asked && !landed) return expect(isAdvancing(after) && !isAdvancing(before)).toBe(false);
      const { name } = after.context.cart;
      expect(running.includes('validateOrder')).toBe(['good', 'tipped', 'cash'].includes(name));
      expect(isAdvancing(after)).toBe(name !== 'empty');
      expect(after.context.problem).toBe(name === 'empty' ? 'Please add items to your order.' : undefined);
      expect(ofType(emitted, 'step.refused').length).toBe(Number(name === 'empty'));
    },
    'a card is expected as the cart opens and as it is validated, where one can pay'({
      before,
      event,
      after,
      ...step
    }) {
      const opens = after.matches('cart') && !before.matches('cart');
      const validates = step.started.some(({ port }) => port === 'validateOrder');
      const bounced = event.output?.valid && after.matches('cart');
      const byCard = after.context.cart?.name !== 'cash';
      expect(ofType(step.emitted, 'card.expected').length).toBe(
        byCard ? Number(Boolean(opens || bounced)) + Number(validates) : 0,
      );
    },
    "a failed validation stays on the cart with the server's message"({ event, after }) {
      if (event.port !== 'validateOrder' || event.output?.valid) return;
      const problem = event.error?.message ?? event.output.display_message;
      expect([after.value, after.context]).toMatchObject([{ cart: 'editing' }, { problem, tried: true }]);
    },
    "the card's name and expiry are held through every step, and never stored"({ before, event, after, emitted }) {
      expect(after.context.cardholder).toBe(event.cardholder ?? before.context.cardholder);
      if (event.cardholder) expect(emitted).toEqual([]);
    },
    'a message goes when the cart changes, or an obstacle is cleared'({ before, event, after }) {
      if ((event.cart && before.matches({ cart: 'editing' })) || event.type === 'obstacle.cleared')
        expect(after.context.problem).toBeUndefined();
    },
    'going back is always possible, except while paying'({ before, event, after, emitted }) {
      if (event.type !== 'step.reverted' || !stepOf(before)) return;
      expect(after.value).toEqual(isPaying(before) ? before.value : { cart: 'editing' });
      if (isPaying(before)) expect(emitted).toEqual([{ type: 'step.reached', step: 'payment' }]);
    },
    'a reload on the payment step shows neither step until one is settled'({ event, after, emitted, trail }) {
      const { input } = trail[0]?.event ?? event;
      const isSettled = [...trail, { emitted }].some((step) => ofType(step.emitted, 'step.reached').length > 0);
      expect(after.context.resuming).toBe(input.firstStep === 'payment' && !isSettled);
    },
    'the address follows the step'({ before, after, emitted }) {
      const arrived = stepOf(after) !== stepOf(before) || isAdvancing(before);
      if (arrived && stepOf(after) && !isAdvancing(after))
        expect(ofType(emitted, 'step.reached').at(-1).step).toBe(stepOf(after));
    },
    'what is typed is kept and stored, except while paying, and calls off a validation'(step) {
      const { before, event, after, emitted } = step;
      if (!event.changes) return;
      const taken = isOnForm(before) || (event.type === 'form.typed' && before.matches('cart'));
      expect(after.context.form).toEqual({ ...before.context.form, ...(taken && event.changes) });
      expect(ofType(emitted, 'form.changed').length).toBe(Number(taken));
      if (taken) expect(after.hasTag('busy')).toBe(false);
    },
    'the default tip is applied where tips apply, and None stays none'({ before, event, after, emitted }) {
      const wanted = ofType(emitted, 'tip.wanted').map(({ edit }) => edit);
      const [was, is] = [before, after].map(({ context }) => context.cart?.name);
      const switched = event.cart && (was === 'cash') !== (is === 'cash');
      const due = event.output?.valid || (isOnForm(before) && (event.type === 'tip.changed' || switched));
      if (!due) return expect(wanted.length).toBe(0);
      const none = after.context.form.tipSelection === '0';
      if (is === 'cash' || (none && ['tipped', 'pending'].includes(is)))
        expect(wanted).toEqual([{ kind: 'removeTip' }]);
      else expect(wanted).toEqual(none || is === 'tipped' ? [] : [{ kind: 'setTip', tip: { percent: 15 } }]);
    },
    'the form is locked exactly while the payment is at work'({ after }) {
      if (after.matches('payment')) expect(isPaying(after)).toBe(!after.context.payable);
    },
    'the payment step is left only by going back, or when nothing is left to pay for'({ before, event, after }) {
      if (!before.matches('payment') || event.type === 'step.reverted' || event.port) return;
      const emptied = after.context.cart.name === 'empty' && after.context.payable;
      expect(stepOf(after)).toBe(emptied ? 'cart' : 'payment');
    },
    'a payment is requested only with a full contact, a settled total and the tip that is chosen'({
      before,
      event,
      actions,
    }) {
      const { cart: held, form } = before.context;
      const holdsTip = held?.name === (form.tipSelection === '0' ? 'good' : 'tipped');
      const sends = event.type === 'order.submitted' && isOnForm(before) && form.phone && holdsTip;
      const details = { order: held?.order, contact: CONTACT, paymentType: 'cc' };
      if (sends) expect(actions).toMatchObject([{ params: { event: { type: 'payment.requested', details } } }]);
      else expect(actions.length).toBe(0);
    },
  },
});
