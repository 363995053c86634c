import type { Order, PaymentType, PersonalInfo, SubmitRequest } from '../../../domain/generated/order-api.ts';
import { notesProblem } from '../../../domain/menu/pick-checks.ts';
import { couponOfOffer } from '../../../domain/offers/eligibility.ts';
import { couponsUsed, usesToHold } from '../../../domain/offers/limits.ts';
import { itemCounts } from '../../../domain/ordering/cart.ts';
import { contactErrors } from '../../../domain/ordering/checkout-form.ts';
import { answeredFields, shownFields } from '../../../domain/ordering/custom-fields.ts';
import type { Hold } from '../../../domain/ordering/hold.ts';
import { NO_ORDER_TIME } from '../../../domain/ordering/order-checks.ts';
import { UNUSED, type Uses } from '../../../domain/pricing/conditions.ts';
import { CODE_UNUSED } from '../../../domain/pricing/coupons.ts';
import type { DiscountSource } from '../../../domain/pricing/lots.ts';
import { formatDollars, toCents } from '../../../domain/pricing/money.ts';
import { amountDue, dinerTotalCents } from '../../../domain/pricing/order-total.ts';
import { paidBillOf, type PaidBill } from '../../../domain/pricing/paid-bill.ts';
import { tipsApply } from '../../../domain/pricing/tips.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { StoreRecord } from '../catalog/records.ts';
import { holdFor } from './hold.ts';
import { placingProblem } from './placing-checks.ts';
import { priceCart, type PricedCart } from './price-cart.ts';
import type { PricingContext } from './pricing-context.ts';
import { refusalOf } from './refusals.ts';
import type { StoredOrder } from './stored-order.ts';

/** A cart that has passed every check, at the total that its diner agreed to. */
export interface Quote {
  stored: StoredOrder;
  order: Order;
  store: StoreRecord;
  totalCents: number;
  paymentType: PaymentType;
  bill: PaidBill;
  hold: Hold;
  /** The quote again, now that its slot has turned out to be full. */
  withoutSlot(): Quote;
  /** Throws the refusal that the cart would have got, had it been known that only so many units are left. */
  refuseShortage(itemId: string, left: number): void;
  /** The same, for an offer or a coupon that has turned out to be used that often. */
  refuseUsedUp(source: DiscountSource, uses: Partial<Uses>): void;
}

function checkedContact(typed: PersonalInfo): PersonalInfo {
  const contact = { fullName: typed.fullName.trim(), phone: typed.phone.trim(), email: typed.email.trim() };
  const problems = Object.entries(contactErrors(contact)).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  if (!problems[0]) return contact;
  throw new Refusal(422, 'invalid_contact', problems[0][1], { field_errors: Object.fromEntries(problems) });
}

function paymentTypeRefusal({ courier }: Order, paymentType: PaymentType): Refusal {
  if (courier) return new Refusal(422, 'payment_type_not_allowed', 'A delivery by courier has to be paid online.');
  const way = paymentType === 'cc' ? 'cards online' : 'payment in person for online orders';
  return new Refusal(422, 'payment_type_not_allowed', `This store does not take ${way}.`);
}

function totalChanged(order: Order, tipDropped: boolean): Refusal {
  const total = amountDue(order);
  const reasons = [...(order.lapsed_offers ?? []), ...order.active_coupons, ...(order.loyalty?.rewards ?? [])].flatMap(
    ({ problem }) => (problem && problem.error !== CODE_UNUSED ? problem.display_message : []),
  );
  if (tipDropped) reasons.push('This store does not take tips with that payment type.');
  const message = [...reasons, `Your total has changed to ${formatDollars(total)}. Nothing has been charged.`].join(
    ' ',
  );
  return new Refusal(409, 'total_changed', message, { total });
}

/** Checks the cart and the request, or throws the reason. A caller that has just priced this very cart passes it in. */
export function quoteAt(
  stored: StoredOrder,
  context: PricingContext,
  request: SubmitRequest,
  known?: PricedCart,
): Quote {
  const { catalog, store, promotions } = context;
  const paymentType = request.paymentType ?? (request.token || request.wallet_token ? 'cc' : 'pip');
  const keepsTip = !stored.cart.tip || tipsApply(store.tips, paymentType);
  const cart = keepsTip ? stored.cart : { ...stored.cart, tip: undefined };
  const priced = known ?? priceCart({ ...stored, cart }, context);
  const { order, due, discounted } = priced;
  const problem = placingProblem(cart, priced, context, request.fields);
  if (problem || !due) throw refusalOf(problem ?? NO_ORDER_TIME, problem?.error === 'invalid_field' ? 422 : 409);

  const customer = checkedContact(request.personalInfo);
  const instructions = request.specialInstructions?.trim() ?? '';
  const unwanted = notesProblem(store, instructions);
  if (unwanted) throw refusalOf(unwanted);
  const totalCents = dinerTotalCents(order);
  if (totalCents > 0 && !order.checkout_behaviors.allowed_payment_types.includes(paymentType))
    throw paymentTypeRefusal(order, paymentType);
  if (toCents(request.expected_total) !== totalCents) throw totalChanged(order, cart.tip !== stored.cart.tip);

  return {
    stored,
    order: {
      customer,
      text_updates: request.textUpdates || undefined,
      special_instructions: instructions || undefined,
      ...order,
      active_coupons: order.active_coupons.filter(({ discount }) => discount > 0),
      loyalty: order.loyalty && { ...order.loyalty, balance: undefined, rewards: undefined },
      fields: answeredFields(shownFields(store.fields, priced.order), request.fields),
    },
    store: catalog.store,
    totalCents,
    paymentType,
    bill: paidBillOf(priced.bill),
    hold: holdFor(catalog, {
      slot: due.slot,
      quantities: itemCounts(cart.entries),
      coupons: couponsUsed(discounted).filter(({ code }) => !couponOfOffer(promotions.offers, code)),
      limits: usesToHold(discounted, context.customerKeys),
      order,
    }),
    withoutSlot() {
      const fullSlots = new Set([...catalog.fullSlots, due.slot]);
      return quoteAt(stored, { ...context, catalog: { ...catalog, fullSlots } }, request);
    },
    refuseShortage(itemId, left) {
      quoteAt(stored, { ...context, stock: new Map(context.stock).set(itemId, left) }, request);
    },
    refuseUsedUp(source, found) {
      const uses = new Map(promotions.uses).set(source, { ...(promotions.uses.get(source) ?? UNUSED), ...found });
      quoteAt(stored, { ...context, promotions: { ...promotions, uses } }, request);
    },
  };
}
