import Sqlite from 'better-sqlite3';

const MS_APART = 30_000;

/** Copies a real order, with its ticket and payment attempt, into a past of finished orders at every store. */
export function addPastOrders(file, orderId, { stores, pastOrders }) {
  const sqlite = new Sqlite(file);
  for (const setting of ['journal_mode = off', 'cache_size = -500000', 'temp_store = memory']) sqlite.pragma(setting);
  sqlite.function('uuid', () => crypto.randomUUID());
  sqlite.exec(`create temp table past as
    with recursive counter (n) as (select 1 union all select n + 1 from counter where n < ${pastOrders})
    select uuid() as id, 'store-' || (n % ${stores}) as store_id, ${Date.now()} - ${MS_APART} * n as at
    from counter order by n desc`);

  function copy(table, link, changes) {
    const columns = sqlite.pragma(`table_info(${table})`).map(({ name }) => changes[name] ?? `model."${name}"`);
    const model = `with model as materialized (select * from ${table} where ${link} = ?)`;
    const { changes: rows } = sqlite
      .prepare(`${model} insert into ${table} select ${columns} from past cross join model`)
      .run(orderId);
    if (rows !== pastOrders) throw new Error(`${table} got ${rows} rows.`);
  }

  sqlite.transaction(() => {
    const [id, store_id, at] = ['past.id', 'past.store_id', 'past.at'];
    copy('orders', 'id', { id, store_id, status: "'completed'", creation_key: 'uuid()', due_at: at, placed_at: at });
    const finished = { acknowledged: '1', escalate_at: 'null', owing_phone: 'null', start_at: at, finished_at: at };
    copy('tickets', 'order_id', { order_id: id, store_id, ...finished });
    copy('payment_attempts', 'order_id', { id: 'lower(hex(randomblob(16)))', order_id: id, started_at: at });
  })();
  sqlite.close();
}
