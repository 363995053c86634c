import type { Order } from '../domain/generated/order-api.ts';
import { Alert } from './alert.tsx';

const withoutId = (goods: string) =>
  `You must show ID when picking up ${goods} products. No order will be given without ID.`;

export function OrderWarnings({ order: { view_behaviors, restaurant } }: { order: Order }) {
  return (
    <>
      {view_behaviors.show_alcohol_warning && (
        <Alert kind="warning" title={restaurant.alcohol_warning_title || 'ID Required:'}>
          {restaurant.alcohol_warning_text || withoutId('alcohol')}
        </Alert>
      )}
      {view_behaviors.show_tobacco_warning && (
        <Alert kind="warning" title="ID Required:">
          {restaurant.tobacco_warning_text || withoutId('tobacco')}
        </Alert>
      )}
    </>
  );
}
