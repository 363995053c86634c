import type { TipRequest } from '../../../domain/generated/order-api.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { CartEdit } from './cart-edit.ts';

export const removeTip: CartEdit = (cart) => ({ cart: { ...cart, tip: undefined } });

export function setTip({ percent, amount }: TipRequest): CartEdit {
  return (cart, { store }) => {
    if ((percent === undefined && amount === undefined) || (percent && amount)) {
      throw new Refusal(422, 'invalid_tip', 'A tip is either a percent or an amount.');
    }
    const tip = percent ? { percent } : amount ? { amount } : undefined;
    if (tip && !store.tips.allowed) throw new Refusal(422, 'tips_not_allowed', 'This store does not take tips online.');
    return { cart: { ...cart, tip } };
  };
}
