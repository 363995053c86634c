import type { Actor } from '../../domain/events/shop-events.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWorkAt } from '../infra/unit-of-work.ts';
import { writePause } from '../modules/catalog/staff-marks.ts';

/** Stops online orders until a time, or with null resumes them. */
export function pauseStore(services: Services, actor: Actor, storeId: string, until: number | null): Promise<void> {
  return inUnitOfWorkAt(services, actor, storeId, (work) => writePause(work, storeId, until));
}
