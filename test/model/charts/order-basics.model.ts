import { expect } from 'vitest';
import { defineModel } from '../../../src/testing/model.ts';
import samples, {
  CLOSED_NOW,
  DATE,
  PAUSED,
  SAVED,
  SLOT_FULL,
  WRONG_ZIP,
} from '../../../src/testing/samples/order-basics.ts';

const isOpen = (snapshot) => snapshot.hasTag('open');
const isSaving = (snapshot) => snapshot.matches({ open: 'saving' });
const isAgreed = (snapshot) => snapshot.matches('agreed');
const onTime = (snapshot) => snapshot.matches({ open: 'time' });
const onAddress = (snapshot, address?) => snapshot.matches({ open: address ? { address } : 'address' });
const starts = ({ started }, name) => started.some(({ port }) => port === name);

export default defineModel({
  ...samples,
  rules: {
    'the dialog is open until the basics are confirmed, and never at a store that takes no orders'({ after }) {
      const { order, confirmed } = after.context;
      if (!order || order === PAUSED) expect(isOpen(after)).toBe(false);
      else if (!confirmed && !isAgreed(after)) expect(isOpen(after)).toBe(true);
    },
    'the cart is followed'({ event, after }) {
      if (event.type !== 'order.changed') return;
      expect([after.context.order, after.context.confirmed]).toEqual([event.order, event.confirmed]);
    },
    'a cart that can no longer be followed opens no dialog on settled basics'({ before, event, after }) {
      if (event.port === 'followCart' && !isOpen(before) && !isAgreed(before)) expect(isOpen(after)).toBe(false);
    },
    'a choice left unconfirmed before a reload is taken up again'({ before, event, after }) {
      if (!before.matches('starting') || event.type !== 'order.changed' || event.order === PAUSED) return;
      expect(isOpen(after)).toBe(!event.confirmed || Boolean(event.saved));
      expect(after.context.draft).toMatchObject({ curbside: event.order.curbside, ...event.saved });
    },
    "news of the cart spares the diner's draft, unless another tab has confirmed"({ before, event, after }) {
      if (event.type !== 'order.changed' || event.order === PAUSED || before.matches('starting')) return;
      const settled = event.confirmed && !before.context.confirmed;
      if (isOpen(before) && !settled)
        return expect([after.value, after.context.draft]).toEqual([before.value, before.context.draft]);
      expect(after.context.draft).toMatchObject({ orderingFor: 'now', curbside: event.order.curbside });
      expect(after.value).toEqual(isAgreed(before) ? 'agreed' : event.confirmed ? 'closed' : { open: 'time' });
    },
    'confirmed basics can be reopened, and dismissed without a trace'({ before, event, after, started }) {
      const { order, confirmed } = before.context;
      if (event.type === 'basics.reopened' && isAgreed(before)) expect(isOpen(after)).toBe(order !== PAUSED);
      if (event.type === 'basics.reopened' && before.matches('closed')) {
        expect(isOpen(after)).toBe(Boolean(order) && order !== PAUSED);
        if (!isOpen(after)) expect([before.can(event), started]).toEqual([false, []]);
      }
      if (event.type !== 'basics.dismissed' || !isOpen(before)) return;
      if (!confirmed || isSaving(before)) return expect(after.context).toBe(before.context);
      expect(after.value).toBe('closed');
      expect(after.context.draft).toMatchObject({ orderType: 'takeout', orderingFor: 'now' });
    },
    'a proposed time opens the dialog on that time, and saves nothing'(step) {
      const { before, event, after } = step;
      if (event.type !== 'time.proposed' || !before.matches('closed')) return;
      const { order } = before.context;
      if (!order || order === PAUSED) return expect(after.context).toBe(before.context);
      expect([onTime(after), starts(step, 'saveBasics')]).toEqual([true, false]);
      expect(after.context.draft).toMatchObject({ orderingFor: 'later', orderDate: DATE, eta: '5:15 AM' });
    },
    'a delivery needs a confirmed address before its time, and days of its own'({ before, event, after }) {
      const { orderType, zip } = after.context.draft;
      if (isOpen(after)) expect(onAddress(after)).toBe(orderType === 'delivery' && !zip);
      if (event.type !== 'handoff.chosen' || !isOpen(before)) return;
      if (isSaving(before)) return expect(after.context).toBe(before.context);
      const chosen = event.handoff === 'delivery' ? ['delivery', 'false'] : ['takeout', 'true'];
      expect([orderType, after.context.draft.curbside, after.context.days]).toEqual([...chosen, undefined]);
    },
    'any keystroke voids the check'({ before, event, after }) {
      if (event.type !== 'address.typed' || !onAddress(before)) return;
      expect(after.context).toMatchObject({ draft: event.address, error: undefined });
      expect(onAddress(after, 'entering')).toBe(true);
    },
    'only a well-formed address is sent to be checked'({ before, event, after, running }) {
      if (event.type !== 'address.submitted' || !onAddress(before)) return;
      const error = {
        '': 'Address: Address and Zip are required',
        '12 Main St': 'Address: The address must contain a zip code.',
      }[before.context.draft.primaryAddress];
      expect([after.context.error, running.includes('checkAddress')]).toEqual([error, !error]);
    },
    'a check passes, corrects the zip, or says what is wrong'({ event, after }) {
      if (event.port !== 'checkAddress') return;
      const { draft, error } = after.context;
      if (event.output === WRONG_ZIP)
        return expect([onAddress(after, 'corrected'), draft.primaryAddress]).toEqual([true, '12 Main St 02115']);
      const fault = event.error?.message ?? (event.output.error ? `Address: ${event.output.error}` : undefined);
      expect([onAddress(after, fault ? 'entering' : 'passed'), error]).toEqual([true, fault]);
    },
    'only an address that has passed as it stands can be confirmed'({ before, event, after }) {
      if (event.type !== 'address.confirmed' || !onAddress(before)) return;
      const passed = onAddress(before, 'passed');
      const zip = passed ? before.context.draft.primaryAddress.slice(-5) : '';
      expect([onTime(after), after.context.draft.zip]).toEqual([passed, zip]);
    },
    'ASAP clears the date and time, a date clears the time, a time needs a date, and Change Address clears the address'({
      before,
      event,
      after,
    }) {
      const changes = {
        'asap.chosen': { orderingFor: 'now', orderDate: '', eta: '' },
        'date.chosen': { orderingFor: 'later', orderDate: DATE, eta: '' },
        'eta.chosen': { eta: before.context.draft.orderDate ? '9:30 AM' : '' },
        'address.cleared': { primaryAddress: '', zip: '' },
      }[event.type];
      if (changes && onTime(before)) expect(after.context.draft).toMatchObject(changes);
    },
    'an order that cannot be made now moves to the first free date'(step) {
      const { before, event, after } = step;
      if (event.type === 'days.retried' && onTime(before))
        expect([starts(step, 'loadDays'), after.context.error]).toEqual([true, undefined]);
      if (event.port !== 'loadDays') return;
      if (event.error) return expect(after.context.error).toBe(event.error.message);
      expect(after.context.days).toBe(event.output);
      if (event.output === CLOSED_NOW)
        expect(after.context.draft).toMatchObject({ orderingFor: 'later', orderDate: DATE });
    },
    'the time is confirmed for now, or for later with a date and a time'(step) {
      const { before, event, after } = step;
      const { orderingFor, orderDate, eta } = before.context.draft;
      const hasTime = orderingFor === 'now' || (orderDate !== '' && eta !== '');
      const confirms = event.type === 'basics.confirmed' && onTime(before) && hasTime;
      expect(starts(step, 'saveBasics')).toBe(confirms);
      if (confirms) expect(after.context.error).toBeUndefined();
    },
    'only the takeout for now that the order has already closes the dialog before the reply'(step) {
      if (!starts(step, 'saveBasics')) return;
      const { order, draft } = step.before.context;
      const isAsHeld =
        draft.orderType === 'takeout' && draft.orderingFor === 'now' && draft.curbside === order.curbside;
      expect(step.after.value).toEqual(isAsHeld ? 'agreed' : { open: 'saving' });
    },
    'saving closes the dialog, and a refusal keeps the draft and says why'({ before, event, after }) {
      if (event.port !== 'saveBasics') return;
      const { order, draft, confirmed } = before.context;
      if (isAgreed(before) && order === PAUSED) return expect(after.value).toBe('closed');
      if (isAgreed(before) && !event.error) return expect(isOpen(after)).toBe(!confirmed);
      expect([after.value, after.context]).toMatchObject(
        event.error
          ? [{ open: 'time' }, { draft, error: SLOT_FULL.message }]
          : ['closed', { order: SAVED, confirmed: true, draft: { curbside: 'true', orderingFor: 'now' } }],
      );
    },
  },
});
