import type { Store } from '../../domain/generated/order-api.ts';
import { presentStore } from '../catalog/present-store.ts';
import { openStore } from '../catalog/store-catalog.ts';
import type { Services } from '../services.ts';

export async function currentStore(services: Services, storeId: string): Promise<Store> {
  return presentStore(services, await openStore(services, storeId), Date.now());
}
