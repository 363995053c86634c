import { focusManager, QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createQueryClient } from '../../src/api/query-client.ts';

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
