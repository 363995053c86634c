import { StatusPage } from '../../features/status/status-page.tsx';
import { useHydrated } from '../../runtime/context.ts';
import type { IslandOf, RouteProps } from '../island.ts';

/** A host page without an id in its path passes it as `data-order-id`, or as `?orderId=`. */
function Confirmation({ params, search }: RouteProps<'confirmation', '/'>) {
  const orderId = params.orderId ?? search.orderId;
  const token = search.token ?? params.token;
  const isHydrated = useHydrated();
  const awaitsCheckout = !orderId && isHydrated && document.querySelector('[data-forecourt="checkout"]');
  return !awaitsCheckout && <StatusPage key={`${orderId} ${token}`} orderId={orderId} token={token} />;
}

const load = async () => Confirmation;

export const island: IslandOf<'confirmation'> = {
  routes: {
    '/': { load },
    '/$orderId': { load },
  },
};
