export interface OfferTables {
  coupons: { code_key: string; uses: number; record: string };
}
