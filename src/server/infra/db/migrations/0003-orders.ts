import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('orders')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('store_id', 'text', (column) => column.notNull())
    .addColumn('member_id', 'text')
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('cart', 'text', (column) => column.notNull())
    .addColumn('applied', 'text', (column) => column.notNull())
    .addColumn('creation_key', 'text')
    .addColumn('expires_at', 'bigint')
    .addColumn('frozen_by', 'text')
    .addColumn('hold', 'text')
    .addColumn('receipt', 'text')
    .addColumn('bill', 'text')
    .addColumn('token', 'text')
    .addColumn('short_id', 'text')
    .addColumn('phone', 'text')
    .addColumn('due_at', 'bigint')
    .addColumn('placed_at', 'bigint')
    .execute();

  // Partial indexes, so that a cart edit keeps up only the one on expiry.
  await sql`create unique index orders_by_creation_key on orders (creation_key) where creation_key is not null`.execute(
    db,
  );
  await sql`create index orders_by_expiry on orders (expires_at) where expires_at is not null`.execute(db);
  await sql`create index orders_by_member on orders (member_id, placed_at) where member_id is not null`.execute(db);
  await sql`create index orders_by_placing on orders (placed_at, id) where placed_at is not null`.execute(db);
}
