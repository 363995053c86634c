import { sql, type Kysely } from 'kysely';

/** Entries are summed store by store, so that those which share a page rewrite it once. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`drop index book_entries_to_sum`.execute(db);
  await sql`create index book_entries_to_sum on book_entries (day, store_id) where is_summed = 0`.execute(db);
}
