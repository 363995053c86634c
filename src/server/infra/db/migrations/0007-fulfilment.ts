import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('tickets')
    .addColumn('order_id', 'text', (column) => column.primaryKey())
    .addColumn('store_id', 'text', required)
    .addColumn('owing_phone', 'text')
    .addColumn('start_at', 'bigint', required)
    .addColumn('acknowledged', 'integer', required)
    .addColumn('escalate_at', 'bigint')
    .addColumn('finished_at', 'bigint')
    .addColumn('refund_outstanding', 'integer', required)
    .addColumn('history', 'text', required)
    .execute();
  await sql`create index tickets_by_store on tickets (store_id, finished_at)`.execute(db);
  await sql`create index tickets_owing on tickets (owing_phone) where owing_phone is not null`.execute(db);
  await sql`create index tickets_to_escalate on tickets (escalate_at) where escalate_at is not null`.execute(db);
  await sql`create index tickets_to_refund on tickets (store_id) where refund_outstanding = 1`.execute(db);

  await db.schema
    .createTable('blocked_phones')
    .addColumn('store_id', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('blocked_at', 'bigint', required)
    .addColumn('blocked_by', 'text', required)
    .addPrimaryKeyConstraint('blocked_phones_key', ['store_id', 'phone'])
    .execute();
}
