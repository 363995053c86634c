import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const memberId = (column: ColumnDefinitionBuilder) => column.notNull().references('members.id').onDelete('cascade');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('members')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('card_number', 'text', (column) => column.notNull().unique())
    .addColumn('password_hash', 'text', required)
    .addColumn('first_name', 'text', required)
    .addColumn('last_name', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('zip', 'text', required)
    .addColumn('email_consent', 'integer', required)
    .addColumn('sms_consent', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .execute();

  await schema
    .createTable('member_consents')
    .addColumn('member_id', 'text', memberId)
    .addColumn('kind', 'text', required)
    .addColumn('granted', 'integer', required)
    .addColumn('given_at', 'bigint', required)
    .execute();
  await schema.createIndex('member_consents_by_member').on('member_consents').column('member_id').execute();

  await schema
    .createTable('member_tokens')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', required)
    .addColumn('member_id', 'text', memberId)
    .addColumn('session_id', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .addColumn('spent_at', 'bigint')
    .addColumn('spent_by', 'text')
    .execute();
  await schema.createIndex('member_tokens_by_member').on('member_tokens').column('member_id').execute();
  await schema.createIndex('member_tokens_by_session').on('member_tokens').column('session_id').execute();
  await schema.createIndex('member_tokens_by_expiry').on('member_tokens').column('expires_at').execute();
}
