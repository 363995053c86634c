import type { PhoneBlock } from '../../domain/generated/staff-api.ts';
import type { Actor } from '../../domain/events/shop-events.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWork } from '../infra/unit-of-work.ts';
import { writePhoneBlock } from '../modules/fulfilment/blocked-phones.ts';

/** Stops a phone number from ordering for payment in person at a store, or lets it again. */
export function blockPhone(services: Services, actor: Actor, storeId: string, block: PhoneBlock): Promise<void> {
  return inUnitOfWork(services, actor, (work) => writePhoneBlock(work, storeId, block));
}
