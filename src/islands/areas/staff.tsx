import { StaffPage } from '../../features/staff/staff-page.tsx';
import type { Island, ViewProps } from '../island.ts';

function Staff({ search }: ViewProps) {
  return <StaffPage storeId={search.store} view={search.view} />;
}

export const island: Island = { routes: [{ path: '/', load: async () => Staff }] };
