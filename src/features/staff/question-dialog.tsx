import { useId, type ReactNode, type SyntheticEvent } from 'react';
import type { BoardCommand } from '../../domain/fulfilment/board-commands.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Stack } from '../../ui/page.tsx';
import { useBoard } from './board-context.ts';

interface QuestionDialogProps {
  title: string;
  confirm: string;
  /** Absent while the answer is incomplete. */
  command: BoardCommand | undefined;
  danger?: boolean;
  children: ReactNode;
}

export function QuestionDialog({ title, confirm, command, danger, children }: QuestionDialogProps) {
  const { actor, state, busy, give } = useBoard();
  const formId = useId();
  const { refusal } = state.context;
  const close = () => actor.send({ type: 'question.closed' });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (command) give(command);
  }

  const footer = (
    <>
      <Button variant="secondary" size="large" onClick={close}>
        Back
      </Button>
      <Button
        type="submit"
        form={formId}
        size="large"
        variant={danger ? 'danger' : 'primary'}
        busy={busy}
        disabled={!command}
      >
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog open title={title} onClose={close} footer={footer}>
      <form id={formId} onSubmit={submit}>
        <Stack>
          {children}
          {refusal && <Alert kind="error">{refusal.message}</Alert>}
        </Stack>
      </form>
    </Dialog>
  );
}
