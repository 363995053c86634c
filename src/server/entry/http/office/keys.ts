import { unixSeconds } from '../../../../domain/time/calendar.ts';
import type { Services } from '../../../infra/services.ts';
import { listTills } from '../../../modules/tills/keys.ts';
import { addOfficeKey, removeKey } from '../../../workflows/manage-keys.ts';
import type { OfficeHandlers } from '../handlers.ts';
import { actorOf } from './guard.ts';

export function keyHandlers(services: Services): Pick<OfficeHandlers, 'listKeys' | 'addKey' | 'removeKey'> {
  return {
    listKeys: async () => ({
      keys: (await listTills(services.db)).map(({ name, storeIds, isPointOfSale, createdAt }) => {
        return { name, store_ids: storeIds, is_point_of_sale: isPointOfSale, created_at: unixSeconds(createdAt) };
      }),
    }),
    async addKey(request) {
      const { name, store_ids, is_point_of_sale } = request.body;
      const till = {
        name: name.trim(),
        storeIds: store_ids && [...new Set(store_ids)],
        isPointOfSale: is_point_of_sale,
      };
      return { key: await addOfficeKey(services, till, actorOf(request)) };
    },
    removeKey: (request) => removeKey(services, request.query.name, actorOf(request)).then(() => ({})),
  };
}
