import { useSelector } from '@xstate/react';
import { useDeferredValue, useState } from 'react';
import type { StateValueFrom } from 'xstate';
import type { checkoutScreenMachine } from '../../../machines/checkout-screen.ts';
import { renderedCartQuery } from '../../api/cart-calls.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import { firstCartFact, provideCheckoutScreen } from '../../runtime/checkout-screen.ts';
import type { CheckoutRef } from '../../runtime/checkout.ts';
import { useFlow, useRuntime } from '../../runtime/context.ts';

export type Screen = StateValueFrom<typeof checkoutScreenMachine>;

/** The screen to draw, and the cart that the server put in the page. */
export function useScreen(checkout: CheckoutRef): { screen: Screen; rendered: Order | undefined } {
  const runtime = useRuntime();
  const { api, queryClient } = runtime;
  const { orderId, resuming } = checkout.getSnapshot().context;
  const [rendered] = useState(() => queryClient.getQueryData<Order>(renderedCartQuery(api, orderId).queryKey));
  // The chart starts from what the server knew too, so that the first render matches its markup.
  const actor = useFlow(() => provideCheckoutScreen(runtime, checkout, rendered), {
    cart: firstCartFact(runtime, orderId, rendered),
    step: resuming ? 'resuming' : 'cart',
  });
  const chosen = useSelector(actor, ({ value }) => value);
  // A whole page takes the place of a placeholder, which is best drawn in slices.
  const drawn = useDeferredValue(chosen);
  return { screen: drawn === 'loading' || drawn === 'preview' ? drawn : chosen, rendered };
}
