import type { ComponentProps, ReactNode } from 'react';
import { EmptyState } from './page.tsx';

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

/** Takes the place of a long screen. Back and a reload keep its scroll position, which may be below so short a message. */
export function ScreenMessage(props: Omit<ComponentProps<typeof EmptyState>, 'heading'>): ReactNode {
  return (
    <div ref={reveal}>
      <EmptyState heading="h1" {...props} />
    </div>
  );
}
