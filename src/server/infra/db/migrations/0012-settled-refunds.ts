import type { Kysely } from 'kysely';

interface Tables {
  orders: { id: string; receipt: string };
  tickets: { order_id: string; history: string };
}

/** A refund that was paid another way was known to its ticket alone. The diner reads it from the receipt. */
export async function up(db: Kysely<Tables>): Promise<void> {
  const settled = await db
    .selectFrom('tickets')
    .innerJoin('orders', 'orders.id', 'tickets.order_id')
    .select(['orders.id', 'orders.receipt', 'tickets.history'])
    .where('tickets.history', 'like', '%"order.refund_settled"%')
    .execute();
  for (const { id, receipt, history } of settled) {
    const entries = JSON.parse(history) as { refund_id?: string }[];
    const settled_refund_ids = entries.flatMap(({ refund_id }) => refund_id ?? []);
    const amended = JSON.stringify({ ...(JSON.parse(receipt) as object), settled_refund_ids });
    await db.updateTable('orders').set({ receipt: amended }).where('id', '=', id).execute();
  }
}
