import { orderBasicsMachine } from '../../../../machines/order-basics.ts';
import { agreesToOrder } from '../../../../src/domain/ordering/cart-edits.ts';
import { basicsRequest } from '../../../../src/domain/ordering/order-basics.ts';
import { noReply, Refusal } from '../../../../src/domain/refusal.ts';
import { testStore } from '../../../support/catalog.ts';
import { expect, visit } from '../../fixtures.ts';
import { button } from '../../steps/account.ts';
import { basicsDialog as dialog, basicsSummary, checkAddress } from '../../steps/basics.ts';
import { defineTour, done, fails } from '../define-tour.ts';

const ORDER = {
  type: 'takeout',
  curbside: 'false',
  ordering_for: 'now',
  is_possible_submit: true,
  restaurant: testStore(),
};
const DAYS = { asap: { available: true }, days: [{ date: '2027-01-16', available: true }] };
const SLOT_FULL = { error: 'slot_full', display_message: 'That time has filled up.' };

const [INSIDE, MISTYPED, OUTSIDE] = ['12 Elm St 02116', '12 Elm St 02161', '12 Elm St 04101'];
const VERDICTS = {
  [INSIDE]: { error: null },
  [MISTYPED]: {
    error: 'check zip code',
    delivery_data: { location: { house: '12', street: 'Elm St', uzip: '02116' } },
  },
  [OUTSIDE]: { error: 'Sorry' },
};

const addressField = (page) => dialog(page).getByLabel('Delivery Address');
const typed = (primaryAddress) => ({ type: 'address.typed', address: { primaryAddress } });
const presses = (type, name, when?) => ({
  when,
  events: [{ type }],
  act: ({ page }) => button(dialog(page), name).click(),
});
const ticks = (event, name, when) => ({
  when,
  events: [event],
  act: ({ page }) => dialog(page).getByRole('radio', { name }).check(),
});
const isChoosing = ({ matches }) => matches('open') && !matches('open.saving');
const mayType = ({ matches }) => !matches('open.address.checking');

const checks = (address) => ({
  when: (now) => mayType(now) && !now.matches('open.address.passed'),
  events: [typed(address), { type: 'address.submitted' }],
  facts: { checked: true },
  act: ({ page }) => checkAddress(page, address),
});

function savedOrder({ orderType, orderingFor, orderDate, eta, zip }) {
  const place = orderType === 'delivery' && { address: '12 Elm St', zip };
  return { ...ORDER, ...place, type: orderType, ordering_for: orderingFor, order_date: orderDate, eta };
}

async function expectAddress(page, { draft, error }, nextButton) {
  await expect(addressField(page)).toHaveValue(draft.primaryAddress);
  await expect(button(dialog(page), nextButton)).toBeVisible();
  if (error) await expect(dialog(page)).toContainText(error);
}

export default defineTour({
  machine: orderBasicsMachine,
  requests: {
    cart: /^POST \/api\/v1\/orders(\?|$)/,
    days: /order_days/,
    check: /delivery_address/,
    save: /^POST \/api\/v1\/orders\/[^/]+$/,
  },
  key: ({ draft, days, error, confirmed }) => [draft, !days, !error, confirmed],
  starts: { 'opens a menu': { events: [], act: ({ page }) => visit(page, '/store/main') } },
  moves: {
    'the cart is opened': {
      when: ({ matches }) => matches('starting'),
      events: [{ type: 'order.changed', order: ORDER, confirmed: false }],
      act: ({ network }) => network.free('cart'),
    },
    'the days are dropped': { events: [fails('loadDays', noReply())], act: ({ network }) => network.drop('days') },
    'tries the days again': presses('days.retried', 'Try Again', ({ context }) => context.error && !context.days),
    'the days load': { events: [done('loadDays', DAYS)], act: ({ network }) => network.pass('days') },
    'chooses Later': ticks(
      { type: 'date.chosen', date: DAYS.days[0].date },
      'Later',
      ({ context }) => context.days && context.draft.orderingFor === 'now',
    ),
    'picks a time': {
      when: ({ context: { draft } }) => draft.orderDate && !draft.eta,
      events: [{ type: 'eta.chosen', eta: '6:00 PM' }],
      act: ({ page }) => dialog(page).getByLabel('Time', { exact: true }).selectOption('6:00 PM'),
    },
    'chooses ASAP': ticks({ type: 'asap.chosen' }, 'ASAP', ({ context }) => context.draft.orderingFor === 'later'),
    'chooses Delivery': ticks(
      { type: 'handoff.chosen', handoff: 'delivery' },
      'Delivery',
      // What a saved takeout keeps of an earlier address is the server's business.
      (now) =>
        isChoosing(now) && now.context.draft.orderType === 'takeout' && !(now.facts.checked && now.facts.reopened),
    ),
    'chooses Takeout': ticks(
      { type: 'handoff.chosen', handoff: 'takeout' },
      'Takeout',
      (now) => isChoosing(now) && now.context.draft.orderType === 'delivery',
    ),
    'checks an address without a zip': checks('12 Elm St'),
    'checks an address outside the zone': checks(OUTSIDE),
    'checks an address with a mistyped zip': checks(MISTYPED),
    'checks an address inside the zone': checks(INSIDE),
    'the check is dropped': {
      events: [fails('checkAddress', noReply())],
      act: ({ network }) => network.drop('check'),
    },
    'the check says no': {
      when: ({ context }) => context.draft.primaryAddress === OUTSIDE,
      events: [done('checkAddress', VERDICTS[OUTSIDE])],
      act: ({ network }) => network.pass('check'),
    },
    'the check finds the street': {
      when: ({ context }) => context.draft.primaryAddress !== OUTSIDE,
      events: ({ context }) => [done('checkAddress', VERDICTS[context.draft.primaryAddress])],
      act: ({ network }) => network.pass('check'),
    },
    'edits an address that had passed': {
      when: ({ matches }) => matches('open.address.passed'),
      events: [typed(OUTSIDE)],
      act: ({ page }) => addressField(page).fill(OUTSIDE),
    },
    'confirms the address': presses('address.confirmed', 'Confirm'),
    'changes the address': presses(
      'address.cleared',
      'Change Address',
      ({ context }) => context.draft.orderType === 'delivery',
    ),
    'confirms the time': {
      ...presses('basics.confirmed', 'Confirm Order Time'),
      events: ({ context: { order, draft } }) => [
        { type: 'basics.confirmed' },
        ...(order && agreesToOrder(basicsRequest(draft), order)
          ? [{ type: 'order.changed', order, confirmed: true }]
          : []),
      ],
    },
    'the choice is refused': {
      events: ({ context: { order }, matches, facts }) => [
        fails('saveBasics', new Refusal(409, SLOT_FULL.error, SLOT_FULL.display_message)),
        ...(matches('agreed') ? [{ type: 'order.changed', order, confirmed: Boolean(facts.reopened) }] : []),
      ],
      act: ({ network }) => network.reply('save', 409, SLOT_FULL),
    },
    'the choice is saved': {
      events: ({ context }) => [done('saveBasics', savedOrder(context.draft))],
      act: ({ network }) => network.pass('save'),
    },
    'reopens the dialog': {
      when: ({ facts, matches }) => !facts.reopened && matches('closed'),
      events: [{ type: 'basics.reopened' }],
      facts: { reopened: true },
      act: ({ page }) => page.getByRole('link', { name: 'Change your Order' }).click(),
    },
    'closes the dialog': presses('basics.dismissed', 'Close', isChoosing),
  },
  screens: {
    async starting({ page }) {
      await expect(dialog(page).getByRole('radio', { name: 'Takeout' })).toBeChecked();
      await expect(basicsSummary(page)).toHaveCount(0);
    },
    async closed({ page }, { context: { order } }) {
      await expect(dialog(page)).toBeHidden();
      const type = order.type === 'delivery' ? 'Delivery' : 'Takeout';
      await expect(basicsSummary(page)).toContainText(`${type} · ${order.eta ? 'Today at 6:00 PM' : 'ASAP'}`);
    },
    async agreed({ page }) {
      await expect(dialog(page)).toBeHidden();
      await expect(basicsSummary(page)).toContainText('Takeout · ASAP');
    },
    'open.address.entering': ({ page }, { context }) => expectAddress(page, context, 'Check Address'),
    'open.address.checking': ({ page }) => expect(button(dialog(page), 'Check Address')).toBeDisabled(),
    async 'open.address.corrected'({ page }, { context }) {
      await expectAddress(page, context, 'Yes, Check Address');
      await expect(dialog(page).getByRole('alert')).toHaveText("We've updated your address. Does this look right?");
    },
    async 'open.address.passed'({ page }, { context }) {
      await expectAddress(page, context, 'Confirm');
      await expect(dialog(page).getByRole('alert')).toHaveText('Looks great. Click confirm to proceed.');
    },
    async 'open.time'({ page }, { context: { draft, error } }) {
      const isNow = draft.orderingFor === 'now';
      await expect(dialog(page).getByRole('radio', { name: isNow ? 'ASAP' : 'Later' })).toBeChecked();
      await expect(button(dialog(page), 'Confirm Order Time')).toBeEnabled({ enabled: isNow || Boolean(draft.eta) });
      await expect(dialog(page).getByRole('alert')).toHaveCount(error ? 1 : 0);
      if (error) await expect(dialog(page).getByRole('alert')).toContainText(error);
      if (draft.orderType === 'delivery') await expect(dialog(page)).toContainText(INSIDE);
    },
    'open.saving': ({ page }) => expect(button(dialog(page), 'Confirm Order Time')).toBeDisabled(),
  },
  unseen: { 'open.routing': 'It only chooses the next state.' },
});
