import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import { isQueued, type BoardCommand } from '../../domain/fulfilment/board-commands.ts';
import { useBoard } from './board-context.ts';
import { SteadyButton } from './steady-button.tsx';

type CommandButtonProps = Omit<ComponentPropsWithoutRef<typeof SteadyButton>, 'onClick'> & { command: BoardCommand };

/** Gives a command of one tap, and is dimmed until that is saved. */
export function CommandButton({ command, ...look }: CommandButtonProps): ReactNode {
  const { state, give } = useBoard();
  return (
    <SteadyButton {...look} aria-disabled={isQueued(state.context.queue, command)} onClick={() => give(command)} />
  );
}
