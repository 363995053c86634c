import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('catalog_revisions')
    .addColumn('name', 'text', key)
    .addColumn('revision', 'bigint', required)
    .execute();
  await sql`insert into catalog_revisions (name, revision) values ('menu', 0), ('stores', 0)`.execute(db);

  await db.schema
    .createTable('stores')
    .addColumn('id', 'text', key)
    .addColumn('revision', 'bigint', required)
    .addColumn('paused_until', 'bigint')
    .addColumn('lat', 'double precision', required)
    .addColumn('long', 'double precision', required)
    .addColumn('city', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('zip', 'text', required)
    .addColumn('filters', 'text', required)
    .addColumn('listed', 'integer', required)
    .addColumn('orderable', 'integer', required)
    .addColumn('defaulted', 'integer', required)
    .addColumn('record', 'text', required)
    .execute();
  await db.schema.createIndex('stores_by_zip').on('stores').column('zip').execute();

  await db.schema
    .createTable('menus')
    .addColumn('store_id', 'text', key)
    .addColumn('items', 'text', required)
    .execute();

  await db.schema
    .createTable('coupons')
    .addColumn('code_key', 'text', key)
    .addColumn('uses', 'integer', required)
    .addColumn('record', 'text', required)
    .execute();

  await db.schema
    .createTable('sold_out_marks')
    .addColumn('store_id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('sold_out_marks_key', ['store_id', 'kind', 'name'])
    .execute();

  await db.schema
    .createTable('stock_levels')
    .addColumn('store_id', 'text', required)
    .addColumn('item_id', 'text', required)
    .addColumn('remaining', 'integer', required)
    .addColumn('own_count', 'integer', required)
    .addPrimaryKeyConstraint('stock_levels_key', ['store_id', 'item_id'])
    .execute();

  await db.schema
    .createTable('slot_bookings')
    .addColumn('store_id', 'text', required)
    .addColumn('slot_at', 'bigint', required)
    .addColumn('taken', 'integer', required)
    .addPrimaryKeyConstraint('slot_bookings_key', ['store_id', 'slot_at'])
    .execute();
}
