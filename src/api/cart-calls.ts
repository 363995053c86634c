import type { QueuedEdit } from '../domain/cart-edits.ts';
import type { Order } from '../domain/generated/order-api.ts';
import type { Api } from './clients.ts';
import { unwrap } from './unwrap.ts';

export function createCart(api: Api, storeId: string): Promise<Order> {
  return unwrap(api.order.POST('/orders', { body: { restaurant_id: storeId, app: 'WebStore', source: 'WebStore' } }));
}

/** The order chart does the retrying. */
export function cartQuery(api: Api, id: string) {
  return {
    queryKey: ['cart', id] as const,
    queryFn: (): Promise<Order> => unwrap(api.order.GET('/orders/{id}', { params: { path: { id } } })),
    retry: false,
    refetchInterval: ({ state }: { state: { data?: Order } }) => {
      if (state.data?.payment_pending) return 2000;
      // Reading the cart renews a delivery quote that has run out.
      const expiry = state.data?.delivery_exp_timestamp;
      return expiry ? Math.max(expiry * 1000 - Date.now() + 1000, 10_000) : false;
    },
  };
}

export function sendCartEdit({ order: client }: Api, id: string, edit: QueuedEdit): Promise<Order> {
  const at = <Path>(path: Path) => ({
    params: { path: { id, ...path }, header: { 'Idempotency-Key': edit.key } },
  });
  switch (edit.kind) {
    case 'addItem':
      return unwrap(client.POST('/orders/{id}/items', { ...at({}), body: edit.item }));
    case 'updateItem':
      return unwrap(client.POST('/orders/{id}/items/{lineId}', { ...at({ lineId: edit.lineId }), body: edit.choices }));
    case 'removeItem':
      return unwrap(client.DELETE('/orders/{id}/items/{lineId}', at({ lineId: edit.lineId })));
    case 'addCombo':
      return unwrap(client.POST('/orders/{id}/combos', { ...at({}), body: edit.combo }));
    case 'updateCombo':
      return unwrap(
        client.POST('/orders/{id}/combos/{comboId}', { ...at({ comboId: edit.comboId }), body: edit.choices }),
      );
    case 'removeCombo':
      return unwrap(client.DELETE('/orders/{id}/combos/{comboId}', at({ comboId: edit.comboId })));
    case 'applyCoupon':
      return unwrap(client.POST('/orders/{id}/coupons', { ...at({}), body: { code: edit.code } }));
    case 'removeCoupon':
      return unwrap(client.DELETE('/orders/{id}/coupons/{code}', at({ code: edit.code })));
    case 'setTip':
      return unwrap(client.POST('/orders/{id}/tip', { ...at({}), body: edit.tip }));
    case 'removeTip':
      return unwrap(client.DELETE('/orders/{id}/tip', at({})));
    case 'setBasics':
      return unwrap(client.POST('/orders/{id}', { ...at({}), body: edit.basics }));
  }
}
