import type { OrderHandlers } from '../http/handlers.ts';
import type { Services } from '../services.ts';

export function orderHandlers(
  _services: Services,
): Pick<
  OrderHandlers,
  | 'createOrder'
  | 'getOrder'
  | 'setOrderBasics'
  | 'checkDeliveryAddress'
  | 'addItem'
  | 'updateItem'
  | 'removeItem'
  | 'addCombo'
  | 'updateCombo'
  | 'removeCombo'
  | 'applyCoupon'
  | 'removeCoupon'
  | 'setTip'
  | 'removeTip'
  | 'validateOrder'
  | 'reorder'
> {
  return {} as never;
}
