import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('payment_attempts')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('order_id', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('cents', 'bigint', (column) => column.notNull())
    .addColumn('started_at', 'bigint', (column) => column.notNull())
    .addColumn('card_token', 'text')
    .addColumn('purchase_id', 'text')
    .addColumn('caller', 'text')
    .addColumn('error', 'text')
    .addColumn('message', 'text')
    .addColumn('check_at', 'bigint')
    .execute();

  await db.schema
    .createTable('refunds')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('attempt_id', 'text', (column) => column.notNull().references('payment_attempts.id'))
    .addColumn('sequence', 'integer', (column) => column.notNull())
    .addColumn('key', 'text', (column) => column.notNull())
    .addColumn('cents', 'bigint', (column) => column.notNull())
    .addColumn('line_ids', 'text', (column) => column.notNull())
    .addColumn('method', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('sends', 'integer', (column) => column.notNull())
    .addColumn('sent_at', 'bigint')
    .addColumn('transaction_id', 'text')
    .addColumn('check_at', 'bigint')
    .addUniqueConstraint('refunds_in_sequence', ['attempt_id', 'sequence'])
    .execute();

  // All partial, so that an order paid in person writes to none of them.
  for (const statement of [
    sql`create index attempts_by_order on payment_attempts (order_id) where card_token is not null`,
    sql`create index attempts_by_caller on payment_attempts (caller, started_at) where caller is not null`,
    sql`create index attempts_to_check on payment_attempts (check_at) where check_at is not null`,
    sql`create index attempts_to_sweep on payment_attempts (started_at) where error is not null`,
    sql`create index refunds_to_check on refunds (check_at) where check_at is not null`,
  ]) {
    await statement.execute(db);
  }
}
