import type { ReactNode } from 'react';
import { Stack } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';

export function DealSkeleton(): ReactNode {
  return (
    <Stack role="status" aria-label="Loading the deal">
      <Skeleton shape="title" />
      <Skeleton />
      <Skeleton shape="block" />
    </Stack>
  );
}
