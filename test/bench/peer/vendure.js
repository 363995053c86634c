import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { stringify } from 'csv-stringify/sync';
import { DINER, linesOf, menuOf, TAX_PERCENT } from '../server/chain.js';
import { ACCEPT_GZIP } from '../server/connection.js';
import { startServer } from '../server/server-process.js';
import { installPeer } from './install.js';

const PROGRAM = fileURLToPath(new URL('program.js', import.meta.url));

// Far less than Forecourt answers with, which is the whole priced order and its store.
const ORDER = '... on Order { id state totalWithTax } ... on ErrorResult { errorCode message }';
const ADD = `mutation ($id: ID!, $n: Int!) { order: addItemToOrder(productVariantId: $id, quantity: $n) { ${ORDER} } }`;
const CUSTOMER = `mutation ($input: CreateCustomerInput!) { order: setCustomerForOrder(input: $input) { ${ORDER} } }`;
const SHIPPING = `mutation { order: setOrderShippingMethod(shippingMethodId: [1]) { ${ORDER} } }`;
const ARRANGE = `mutation { order: transitionOrderToState(state: "ArrangingPayment") { ${ORDER} } }`;
const PAY = `mutation { order: addPaymentToOrder(input: { method: "counter", metadata: {} }) { ${ORDER} } }`;
const SEARCH = `{ search(input: { groupByProduct: true, take: 1000 }) {
  items { productId productName slug description priceWithTax { ... on PriceRange { min max } } } } }`;

function variantsOf(menu) {
  return menu.flatMap(({ id, name, description, prices, stock }) =>
    prices.map((size, index) => ({
      name: index === 0 ? name : '',
      slug: index === 0 ? id : '',
      description: index === 0 ? description : '',
      assets: '',
      facets: '',
      optionGroups: index === 0 ? 'size' : '',
      optionValues: size.name,
      sku: `${id} ${size.name}`,
      price: size.price,
      taxCategory: 'Standard',
      stockOnHand: stock ?? 0,
      trackInventory: String(stock !== undefined),
      variantAssets: '',
      variantFacets: '',
    })),
  );
}

/** The peer with the same menu, and the same tasks as `startForecourt`. No worker runs, so its queued jobs cost nothing. */
export async function startVendure(workspace, { items, gzip, databaseUrl = '' }) {
  const env = {
    NODE_ENV: 'production',
    VENDURE_DISABLE_TELEMETRY: 'true',
    PEER_FOLDER: installPeer(),
    DATABASE_URL: databaseUrl,
    TAX_PERCENT,
  };
  const menu = menuOf(items);
  const variants = variantsOf(menu);
  const variantIds = new Map(variants.map(({ sku }, index) => [sku, index + 1]));
  writeFileSync(join(workspace.folder, 'menu.csv'), stringify(variants, { header: true }));
  await promisify(execFile)(process.execPath, [PROGRAM, 'populate'], { env, cwd: workspace.folder });
  const server = await startServer(workspace, 'Vendure', [PROGRAM, 'serve'], env);
  let turns = 0;
  let checkedMenu;

  async function placeOrder(connection) {
    const turn = turns++;
    let authorization = '';
    async function change(query, variables, state, totalWithTax) {
      const { head, body } = await connection.post('/shop-api', { query, variables }, authorization);
      const order = JSON.parse(body).data?.order;
      assert.ok(order?.state === state && order.totalWithTax === totalWithTax, `Vendure answered ${body}`);
      authorization ||= `authorization: Bearer ${/vendure-auth-token: (\w+)/.exec(head)[1]}\r\n`;
    }

    const lines = linesOf(turn, menu);
    for (const { id, size, quantity, totalCents } of lines) {
      await change(ADD, { id: variantIds.get(`${id} ${size}`), n: quantity }, 'AddingItems', totalCents);
    }
    const { totalCents } = lines.at(-1);
    await change(
      CUSTOMER,
      { input: { ...DINER, emailAddress: `diner${turn}@example.com` } },
      'AddingItems',
      totalCents,
    );
    await change(SHIPPING, {}, 'AddingItems', totalCents);
    await change(ARRANGE, {}, 'ArrangingPayment', totalCents);
    await change(PAY, {}, 'PaymentSettled', totalCents);
  }

  async function readMenu(connection) {
    const { body } = await connection.post('/shop-api', { query: SEARCH }, gzip ? ACCEPT_GZIP : '');
    if (!checkedMenu) assert.equal(JSON.parse(body).data.search.items.length, items);
    checkedMenu ??= Buffer.from(body);
    assert.ok(body.equals(checkedMenu));
  }

  return { ...server, placeOrder, readMenu };
}
