import type { OrderEventName } from '../fulfilment/fulfilment-facts.ts';
import type { Access, Change, Edit } from '../generated/office-api.ts';
import type { Order, PersonalInfo, StoreProfile } from '../generated/order-api.ts';
import type { UndoableStep } from '../generated/staff-api.ts';
import type { Renames } from '../menu/renames.ts';
import type { Review } from '../paying/reviews.ts';
import type { PaidBill } from '../pricing/paid-bill.ts';
import type { Line } from '../reports/lines.ts';
import type { Payment } from '../reports/payment-lines.ts';

/** Who a change is made for. An `operator` is at the command line, and the `system` is a job or a gateway. */
export type Actor =
  { kind: 'diner' | 'operator' | 'system' } | { kind: 'staff'; email: string } | { kind: 'till'; name: string };

export const DINER: Actor = { kind: 'diner' };
export const OPERATOR: Actor = { kind: 'operator' };
export const SYSTEM: Actor = { kind: 'system' };

/** As an order's history and the loyalty ledger name them. */
export function actorName(actor: Actor): string {
  if (actor.kind === 'till') return `till ${actor.name}`;
  return actor.kind === 'staff' ? actor.email : actor.kind;
}

/** A new entry in a placed order's history. */
export interface OrderEvent {
  type: OrderEventName;
  /** As it stands after the change. */
  order: Order;
  /** What its units paid, where the workflow has that at hand. */
  bill?: PaidBill;
  /** Opens its status page. */
  token: string;
  /** The entry's place in the history, from 1. */
  sequence: number;
  timestamp: number;
  /** With `order.taken_back`: the event whose effects a subscriber has to reverse. */
  undoes?: UndoableStep;
  /** With `order.refunded` and `order.refund_failed`. */
  refundId?: string;
}

interface UnattendedEvent {
  type: 'store.unattended';
  store: StoreProfile & { manager_email?: string };
  /** How many orders nobody has acknowledged, and the counter numbers of the first few. */
  count: number;
  shortIds: string[];
  pausedUntil: number | undefined;
}

/** Where no `email` is named, the login is the actor's own. */
type StaffEvent =
  | { type: 'staff.added'; email: string; access: Access }
  | { type: 'staff.access_changed'; email: string; before: Access; access: Access }
  | { type: 'staff.removed'; email: string; before: Access }
  | { type: 'staff.password_set' | 'staff.link_made' | 'staff.authenticator_removed'; email: string }
  | { type: 'staff.signed_in'; place: 'board' | 'office'; byRecoveryCode?: boolean }
  | { type: 'staff.authenticator_set' | 'staff.code_refused' }
  | { type: 'key.added'; name: string; storeIds?: string[]; isPointOfSale?: boolean }
  | { type: 'key.removed'; name: string };

/** A card's attempt that has ended without an order. Who was paying is known only as it lets go of its cart. */
export interface UnplacedPayment {
  attemptId: string;
  orderId: string;
  at: number;
  cents: number;
  lastFour?: string;
  storeId?: string;
  memberId?: string;
  customer?: PersonalInfo;
}

/** What support has done, in words that name no diner. */
type CareEvent =
  | { type: 'care.receipt_resent'; storeId: string; shortId: string }
  | { type: 'care.reward_returned'; storeId: string; shortId: string; reward: string; reason: string }
  | { type: 'care.granted'; what: string; cardEnding: string; reason: string }
  | { type: 'care.data_exported'; whose: string }
  | { type: 'care.data_erased'; whose: string; orders: number; reason: string };

/** Everything that a workflow can emit, and a subscriber hear. */
export type ShopEvent =
  | OrderEvent
  | UnattendedEvent
  | StaffEvent
  | CareEvent
  | { type: 'payment.not_placed'; payment: UnplacedPayment }
  | { type: 'refund.made'; storeId: string; shortId: string; amount: number; reason?: string }
  | { type: 'money.moved'; payment: Payment; store?: StoreProfile }
  | { type: 'points.moved'; cardId: string; sequence: number; purchaseId?: string; lines: Line[] }
  | { type: 'payments.need_review'; reviews: Review[] }
  | { type: 'delivery.changed'; orderId: string; storeId: string }
  | { type: 'delivery.needs_staff'; store: UnattendedEvent['store']; shortId: string; text: string }
  | { type: 'change.published' | 'change.started' | 'change.ended'; change: Change }
  | { type: 'menu.renamed'; renames: Renames }
  | { type: 'menu.rename_scheduled'; renames: Renames }
  | { type: 'programme.edits_lifted'; edits: Edit[] }
  | { type: 'printer.added' | 'printer.removed'; storeId: string; name: string }
  | { type: 'store.pause_changed'; storeId: string }
  | { type: 'member.login_changed'; email: string; changed: 'email' | 'password' }
  | { type: 'member.joined'; memberId: string; memberNumber: string }
  | { type: 'member.details_saved'; memberId: string }
  | { type: 'member.claimed_order'; orderId: string; storeId: string }
  | { type: 'member.points_expiring'; email: string; programme: string; points: { amount: number; expires: string }[] }
  | { type: 'member.deleted'; memberId: string; email: string };

export const isOrderEvent = (event: ShopEvent): event is OrderEvent => 'order' in event;
