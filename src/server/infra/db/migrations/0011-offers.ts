import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('offers')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('record', 'text', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('offer_uses')
    .addColumn('customer', 'text', (column) => column.notNull())
    .addColumn('source', 'text', (column) => column.notNull())
    .addColumn('uses', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('offer_uses_key', ['customer', 'source'])
    .execute();

  await db.schema.alterTable('refunds').addColumn('units', 'text').execute();
}
