import type { UseQueryResult } from '@tanstack/react-query';
import { asRefusal } from '../../domain/refusal.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Stack } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';

/** Stands in for a list that has not arrived. */
export function QueryState({ query }: { query: UseQueryResult }) {
  if (!query.failureReason) {
    return (
      <Stack aria-busy="true">
        <span className="fc-hidden">Loading</span>
        <Skeleton shape="control" />
        <Skeleton shape="control" />
      </Stack>
    );
  }
  const retry = (
    <Button variant="secondary" size="small" onClick={() => void query.refetch()}>
      Try again
    </Button>
  );
  return (
    <Alert kind="error" action={query.isError && retry}>
      {asRefusal(query.failureReason).message}
    </Alert>
  );
}
