import type { CampaignHandlers } from '../http/handlers.ts';
import type { Services } from '../services.ts';

export function locationHandlers(
  _services: Services,
): Pick<CampaignHandlers, 'findLocations' | 'getLocation' | 'suggestPlaces'> {
  return {} as never;
}
