import { focusManager, QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createActor, setup } from 'xstate';
import { cartQuery } from '../../src/api/cart-calls.ts';
import { createQueryClient } from '../../src/api/query-client.ts';
import { provideBoard } from '../../src/runtime/board.ts';

test('data is fetched again on focus after the clock was stepped back', async () => {
  const client = createQueryClient();
  client.mount();
  client.setQueryData(['menu'], 'old', { updatedAt: Date.now() + 3_600_000 });
  const observer = new QueryObserver(client, { queryKey: ['menu'], queryFn: async () => 'new' });
  const unsubscribe = observer.subscribe(() => undefined);
  onTestFinished(() => {
    unsubscribe();
    client.unmount();
    focusManager.setFocused(undefined);
  });
  expect(client.isFetching()).toBe(0);

  focusManager.setFocused(true);
  await vi.waitFor(() => expect(client.getQueryData(['menu'])).toBe('new'));
});

test('a cart with a delivery quote is read again within a minute, however far behind the clock is', () => {
  const data: any = {
    restaurant: { accepting_orders: true },
    items: [],
    combos: [],
    delivery_exp_timestamp: Date.now() / 1000 + 3600,
  };
  expect(cartQuery({} as any, 'cart').refetchInterval({ state: { data, error: null } })).toBe(60_000);
});

test("the board's clock ticks on across a step back, and counts time asleep", () => {
  vi.useFakeTimers();
  const ticks: number[] = [];
  const { tickClock } = provideBoard({} as any).implementations.actors as any;
  const listener = setup({ actors: { tickClock } }).createMachine({
    invoke: { src: 'tickClock' },
    on: { 'clock.ticked': { actions: ({ event }) => ticks.push(event.elapsed) } },
  });
  const actor = createActor(listener).start();
  onTestFinished(() => {
    actor.stop();
    vi.useRealTimers();
  });

  for (const step of [-3_600_000, 0, 60_000]) {
    vi.setSystemTime(Date.now() + step);
    vi.advanceTimersByTime(1000);
  }
  expect(ticks).toEqual([1000, 1000, 61_000]);
});
