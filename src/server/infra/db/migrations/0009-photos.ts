import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('photo_files')
    .addColumn('name', 'text', (column) => column.notNull().primaryKey())
    .addColumn('bytes', 'bytea', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('item_photos')
    .addColumn('item_id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('path', 'text', (column) => column.notNull())
    .addColumn('replaced', 'text', (column) => column.notNull())
    .execute();
}
