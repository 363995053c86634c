import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('staff_logins')
    .addColumn('email', 'text', (column) => column.primaryKey())
    .addColumn('password_hash', 'text', required)
    .execute();
  await db.schema
    .createTable('staff_stores')
    .addColumn('email', 'text', required)
    .addColumn('store_id', 'text', required)
    .addPrimaryKeyConstraint('staff_stores_key', ['email', 'store_id'])
    .execute();
  await db.schema
    .createTable('staff_sessions')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('email', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
}
