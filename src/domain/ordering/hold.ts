/** The limited things that an order takes. It is plain JSON, kept with the order so that it can be given back. */
export interface Hold {
  storeId: string;
  slot?: { at: number; capacity: number };
  stock: { itemId: string; name: string; quantity: number; initial: number }[];
  coupons: { key: string; code: string; maxUses?: number }[];
}
