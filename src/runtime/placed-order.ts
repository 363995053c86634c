// The order that this page has just placed, on its way from the payment to the status.
import { unwrap } from '../api/unwrap.ts';
import type { Order, Placement, SubmitRequest } from '../domain/generated/order-api.ts';
import { noteServerTime } from '../platform/server-clock.ts';
import type { Io } from './io.ts';

/** Under `cart`, so that a logout drops it. */
const keyOf = (id: string, token: string | undefined): unknown[] => ['cart', id, 'placed', token];

export async function submitOrder(io: Io, id: string, key: string, body: SubmitRequest): Promise<Placement> {
  const params = { path: { id }, query: { expand: 'order' as const }, header: { 'Idempotency-Key': key } };
  const call = io.api.order.POST('/orders/{id}/submit', { params, body });
  const placement = await unwrap(call);
  if (placement?.order) {
    noteServerTime((await call).response);
    io.queryClient.setQueryData(keyOf(id, placement.token), placement.order);
  }
  return placement;
}

/** The server is asked only if the submit's answer did not hold the order. */
export function readPlacedOrder({ api, queryClient }: Io, { id, token }: Placement): Promise<Order> {
  return queryClient.ensureQueryData({
    queryKey: keyOf(id, token),
    async queryFn() {
      const call = api.order.GET('/orders/{id}', { params: { path: { id }, query: { token } } });
      const order = await unwrap(call);
      noteServerTime((await call).response);
      return order;
    },
    retry: false,
  });
}

/** Answers it once, since the order moves on. */
export function takePlacedOrder({ queryClient }: Io, id: string, token: string | undefined): Order | undefined {
  const queryKey = keyOf(id, token);
  const order = queryClient.getQueryData<Order>(queryKey);
  queryClient.removeQueries({ queryKey });
  return order;
}
