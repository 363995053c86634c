import type { ReactNode } from 'react';
import { useRuntime } from '../../runtime/context.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { useBoard } from './board-context.ts';
import { boardUrl, type View } from './views.ts';

export function ViewLink({ view, children }: { view: View; children: string }): ReactNode {
  const { links } = useRuntime();
  const { store } = useBoard();
  return (
    <ButtonLink variant="secondary" size="small" href={boardUrl(links, store.id, view)}>
      {children}
    </ButtonLink>
  );
}
