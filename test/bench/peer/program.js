// Vendure's own process: `populate` fills its database and search index, and `serve` serves them.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const { PEER_FOLDER, DATABASE_URL, TAX_PERCENT } = process.env;
const fromPeer = createRequire(join(PEER_FOLDER, 'package.json'));
const vendure = fromPeer('@vendure/core');
const populating = process.argv[2] === 'populate';

const database = DATABASE_URL
  ? { type: 'postgres', url: DATABASE_URL }
  : { type: 'better-sqlite3', database: 'vendure.sqlite', enableWAL: true };

const config = {
  apiOptions: { hostname: '127.0.0.1', port: 0, shopListQueryLimit: 1000 },
  authOptions: { tokenMethod: 'bearer', superadminCredentials: { identifier: 'bench', password: crypto.randomUUID() } },
  dbConnectionOptions: { ...database, synchronize: populating },
  paymentOptions: { paymentMethodHandlers: [vendure.dummyPaymentHandler] },
  logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Warn }),
  plugins: [vendure.DefaultJobQueuePlugin, vendure.DefaultSearchPlugin.init({ bufferUpdates: !populating })],
};

const initialData = {
  defaultLanguage: 'en',
  defaultZone: 'Americas',
  countries: [{ name: 'United States', code: 'US', zone: 'Americas' }],
  taxRates: [{ name: 'Standard', percentage: Number(TAX_PERCENT) }],
  shippingMethods: [{ name: 'Pickup', price: 0 }],
  paymentMethods: [
    {
      name: 'counter',
      handler: { code: vendure.dummyPaymentHandler.code, arguments: [{ name: 'automaticSettle', value: 'true' }] },
    },
  ],
  collections: [],
};

if (populating) {
  const app = await fromPeer('@vendure/core/cli').populate(() => vendure.bootstrap(config), initialData, 'menu.csv');
  const context = await app.get(vendure.RequestContextService).create({ apiType: 'admin' });
  await app.get(vendure.SearchService).reindex(context);
  await app.get(vendure.JobQueueService).start();
  const { rawConnection } = app.get(vendure.TransactionalConnection);
  while ((await rawConnection.query('select id from job_record where "settledAt" is null')).length > 0)
    await pause(100);
  await app.close();
  process.exit();
}

const app = await vendure.bootstrap(config);
console.log(`Vendure is at ${await app.getUrl()}`);
