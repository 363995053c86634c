import type { StaffHandlers } from '../http/handlers.ts';
import type { Services } from '../services.ts';

export function staffHandlers(_services: Services): StaffHandlers {
  return {} as never;
}
