import { StaffPage } from '../../features/staff/staff-page.tsx';
import type { IslandOf, RouteProps } from '../island.ts';

function Staff({ search }: RouteProps<'staff', '/'>) {
  return <StaffPage storeId={search.store} view={search.view} />;
}

export const island: IslandOf<'staff'> = { routes: { '/': { load: async () => Staff } } };
