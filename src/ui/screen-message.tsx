import type { ComponentProps, ReactNode } from 'react';
import { EmptyState } from './page.tsx';

/** What had the focus has gone: the last line's button, or the page that Back has left. */
export function catchFocus(message: HTMLElement | null): void {
  if (document.activeElement === document.body) message?.querySelector<HTMLElement>('h1, h2')?.focus();
}

function reveal(message: HTMLElement | null): void {
  message?.scrollIntoView({ block: 'nearest' });
  catchFocus(message);
}

/** Takes the place of a long screen. Back and a reload keep its scroll position, which may be below so short a message. */
export function ScreenMessage(props: Omit<ComponentProps<typeof EmptyState>, 'heading'>): ReactNode {
  return (
    <div ref={reveal}>
      <EmptyState heading="h1" {...props} />
    </div>
  );
}
