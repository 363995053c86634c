import type { MenuItem, Order, PersonalInfo } from '../generated/order-api.ts';

/** What happened in the shop, for analytics and marketing. Charts emit these and know no vendor. */
export type ShopFact =
  | { type: 'item.viewed'; item: MenuItem }
  | { type: 'cart.viewed'; order: Order }
  | { type: 'cart.edited'; before: Order; after: Order }
  | { type: 'checkout.begun'; order: Order }
  | { type: 'order.placed'; order: Order; contact: PersonalInfo; anonymous: boolean }
  | { type: 'member.identified'; memberId: string }
  | { type: 'account.updated'; changed: Record<string, string | boolean> }
  | {
      type: 'account.created';
      email: string;
      firstName: string;
      lastName: string;
      phone: string;
      zip: string;
      emailConsent: boolean;
      smsConsent: boolean;
    };
