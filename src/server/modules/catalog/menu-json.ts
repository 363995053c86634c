import type { MenuDeal, MenuItem } from '../../../domain/generated/order-api.ts';

/** Stores share their items, so one that marks an item sold out has only that item to write anew. */
const written = new WeakMap<MenuItem, Buffer>();
const COMMA = Buffer.from(',');

function itemJson(item: MenuItem): Buffer {
  let json = written.get(item);
  if (!json) written.set(item, (json = Buffer.from(JSON.stringify(item))));
  return json;
}

/** The `Menu` of these items, with each category where its first item is. */
export function writeMenuJson(items: MenuItem[], deals: MenuDeal[]): Buffer {
  const categories = new Map<string, Buffer[]>();
  for (const item of items) {
    const listed = categories.get(item.category);
    if (listed) listed.push(COMMA, itemJson(item));
    else categories.set(item.category, [itemJson(item)]);
  }
  const menu = [...categories].map(([name, listed], index) =>
    Buffer.concat([
      Buffer.from(`${index > 0 ? ',' : ''}{"name":${JSON.stringify(name)},"items":[`),
      ...listed,
      Buffer.from(']}'),
    ]),
  );
  const end = deals.length > 0 ? `],"deals":${JSON.stringify(deals)}}` : ']}';
  return Buffer.concat([Buffer.from('{"menu":['), ...menu, Buffer.from(end)]);
}
