import { MINUTE_MS } from '../../domain/time/calendar.ts';
import { createLinks } from '../../domain/site/links.ts';
import { storeClock } from '../../domain/fulfilment/order-progress.ts';
import { raiseStoreRevision } from '../catalog/revisions.ts';
import { pauseStore } from '../catalog/staff-marks.ts';
import { openStore } from '../catalog/store-catalog.ts';
import type { Job } from '../jobs.ts';
import { notices } from '../mail/notices.ts';
import { absoluteUrl, canSendMail } from '../mail/send-mail.ts';
import type { Services } from '../services.ts';
import { PAUSE_CHANGED } from './news.ts';

const PAUSE_MS = 60 * MINUTE_MS;
const ORDERS_NAMED = 20;

function letter(services: Services, storeName: string, count: number, numbers: string[], pauseEnd?: string) {
  const what = count === 1 ? 'An order has' : `${count} orders have`;
  const board = absoluteUrl(services, createLinks(services.settings.site).staff());
  const paragraphs = [
    `${what} waited five minutes at ${storeName} without being acknowledged: ${numbers.join(', ')}.`,
    pauseEnd && `Online ordering is paused until ${pauseEnd}. Staff can resume it from the board.`,
    `The board: ${board}`,
  ];
  return { subject: `${what} not been seen at ${storeName}`, text: paragraphs.filter(Boolean).join('\n\n') };
}

/** One mail for all of a store's overlooked orders. Whichever process clears their deadlines sends it. */
async function escalate(services: Services, storeId: string, now: number): Promise<void> {
  const { store, pausedUntil = 0 } = await openStore(services, storeId);
  const to = store.manager_email ?? services.settings.fulfilment.managerEmail;
  const pauseUntil = store.pause_when_unattended ? Math.max(pausedUntil, now + PAUSE_MS) : undefined;

  const count = await services.db.transaction().execute(async (trx) => {
    // A cancel locks the store before its ticket, and the other order could deadlock with it.
    if (pauseUntil) await raiseStoreRevision(trx, storeId);
    const claimed = await trx
      .updateTable('tickets')
      .set({ escalate_at: null })
      .where('store_id', '=', storeId)
      .where('escalate_at', '<=', now)
      .returning('order_id')
      .execute();
    if (claimed.length === 0) return 0;
    if (pauseUntil) await pauseStore({ db: trx }, storeId, pauseUntil);
    if (to && canSendMail(services)) {
      const ids = claimed.slice(0, ORDERS_NAMED).map(({ order_id }) => order_id);
      const named = await trx.selectFrom('orders').select('short_id').where('id', 'in', ids).execute();
      const numbers = named.map(({ short_id }) => `#${short_id}`);
      const pauseEnd = pauseUntil ? storeClock(store.tz, pauseUntil / 1000) : undefined;
      await notices.add(trx, { to, ...letter(services, store.name, claimed.length, numbers, pauseEnd) });
    }
    return claimed.length;
  });
  if (count === 0) return;
  services.log.warn({ store: storeId, orders: count }, 'orders have not been acknowledged');
  if (pauseUntil) services.bus.publish(PAUSE_CHANGED, storeId);
  notices.wake(services);
}

export const watchUnattended: Job = {
  name: 'unattended-orders',
  everyMs: 5000,
  async run(services) {
    const now = Date.now();
    const overlooked = services.db.selectFrom('tickets').select('store_id').where('escalate_at', '<=', now);
    for (const { store_id } of await overlooked.distinct().execute()) await escalate(services, store_id, now);
  },
};
