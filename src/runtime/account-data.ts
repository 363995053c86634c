import { unwrap } from '../api/unwrap.ts';
import type { Io } from './io.ts';

export async function downloadAccountData({ api, config }: Io): Promise<void> {
  const data = await unwrap(api.order.GET('/account/data'));
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${config.chain.slug}-my-data.json` }).click();
  // Safari reads the file only after it has asked where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
