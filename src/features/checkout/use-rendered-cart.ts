import { useSelector } from '@xstate/react';
import { useDeferredValue, useMemo, useState } from 'react';
import { renderedCartQuery } from '../../api/cart-calls.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import { previewOrder } from '../../domain/ordering/cart-edits.ts';
import { useRuntime } from '../../runtime/context.ts';

/**
 * The cart that the server put in the page, for as long as the order chart is fetching its own. It is only to be
 * looked at: an edit may have been on its way. For the same reason, an empty one is not shown.
 */
export function useRenderedCart(orderId: string): Order | undefined {
  const { api, queryClient, order } = useRuntime();
  const [rendered] = useState(() => queryClient.getQueryData<Order>(renderedCartQuery(api, orderId).queryKey));
  const isAwaited = useSelector(order, (cart) => !cart.context.order && (cart.matches('away') || cart.hasTag('busy')));
  const queue = useSelector(order, ({ context }) => (context.queue.length > 0 ? context.queue : undefined));
  const edited = useMemo(() => (rendered && queue ? previewOrder(rendered, queue) : rendered), [rendered, queue]);
  // The chart's cart takes its place in slices.
  return useDeferredValue(isAwaited && edited?.items.length ? edited : undefined);
}
