import type { Order, StatusCode } from '../../../domain/generated/order-api.ts';
import type { Cart } from '../../../domain/ordering/cart.ts';
import type { Hold } from '../../../domain/ordering/hold.ts';
import { paidBillOfLines, type LineBill } from '../../../domain/pricing/line-bill.ts';
import type { PaidBill } from '../../../domain/pricing/paid-bill.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared } from '../../infra/db/prepared.ts';
import { sharedRead } from '../../infra/db/shared-read.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { Revisions } from '../catalog/revisions.ts';
import { isOrderId } from './ids.ts';
import type { OrderRow } from './tables.ts';

/** An order without the parts that stay live after it is paid for. */
export type Receipt = Omit<Order, 'restaurant' | 'version' | 'status' | 'status_code'>;

export interface StoredOrder {
  id: string;
  storeId: string;
  memberId: string | undefined;
  status: StatusCode;
  version: number;
  cart: Cart;
  applied: string[];
  frozenBy?: string;
  /** The work that has just frozen it, and so holds its row. */
  frozenIn?: Work;
  hold?: Hold;
  /** Present from the moment that payment starts. */
  receipt?: Receipt;
  bill?: PaidBill | LineBill;
  token?: string;
  /** Of its store and the menu when it was loaded, which spares `openStore` a statement. */
  revisions?: Revisions;
}

export const ORDER_COLUMNS = [
  'id',
  'store_id',
  'member_id',
  'status',
  'version',
  'cart',
  'applied',
  'frozen_by',
  'hold',
  'receipt',
  'bill',
  'token',
] as const;

export function storedOrderOf(row: Pick<OrderRow, (typeof ORDER_COLUMNS)[number]>): StoredOrder {
  return {
    id: row.id,
    storeId: row.store_id,
    memberId: row.member_id ?? undefined,
    status: row.status,
    version: row.version,
    cart: JSON.parse(row.cart) as Cart,
    applied: row.applied ? row.applied.split(' ') : [],
    frozenBy: row.frozen_by ?? undefined,
    hold: row.hold ? (JSON.parse(row.hold) as Hold) : undefined,
    receipt: row.receipt ? (JSON.parse(row.receipt) as Receipt) : undefined,
    bill: row.bill ? (JSON.parse(row.bill) as PaidBill | LineBill) : undefined,
    token: row.token ?? undefined,
  };
}

const readOrder = sharedRead((db, isWanted) =>
  db
    .selectFrom('orders')
    .leftJoin('stores', 'stores.id', 'orders.store_id')
    .crossJoin('catalog_revisions as chain')
    .select(ORDER_COLUMNS.map((column) => `orders.${column}` as const))
    .select(['stores.revision as store', 'chain.revision as menu'])
    .where('chain.name', '=', 'menu')
    .where(isWanted('orders.id')),
);

const updateOrder = prepared((db, { id, seen, ...columns }: Partial<OrderRow> & { id: string; seen: number }) =>
  db.updateTable('orders').set(columns).where('id', '=', id).where('version', '=', seen),
);

/** With no regard to who asks; requests go through `openOrder`. */
export async function loadOrder(db: Db, id: string): Promise<StoredOrder | undefined> {
  if (!isOrderId(id)) return undefined;
  const row = await readOrder(db, id);
  if (!row) return undefined;
  const stored = storedOrderOf(row);
  if (row.store !== null) stored.revisions = { store: row.store, menu: row.menu };
  return stored;
}

/** Writes the columns and raises the version, unless the order has changed since it was read. */
export async function writeOrder(db: Db, stored: StoredOrder, columns: Partial<OrderRow>): Promise<boolean> {
  const { id, version } = stored;
  const { numAffectedRows } = await updateOrder(db, { id, seen: version, version: version + 1, ...columns });
  return Boolean(numAffectedRows);
}

export function receiptOf({ id, receipt }: StoredOrder): Receipt {
  if (!receipt) throw new Error(`Order ${id} is still a cart and has no receipt.`);
  return receipt;
}

/** What each of a placed order's units paid. */
export function billOf(stored: StoredOrder): PaidBill {
  const { bill = { taxes: [], lots: [] } } = stored;
  return 'lots' in bill ? bill : paidBillOfLines(bill, receiptOf(stored));
}
