import { useState } from 'react';
import { DAY_MINUTES } from '../../domain/time/calendar.ts';
import type { Ticket } from '../../domain/generated/staff-api.ts';
import { stepOn } from '../../domain/fulfilment/board-commands.ts';
import { statedTime } from '../../domain/fulfilment/order-progress.ts';
import { durationLabel } from '../../domain/fulfilment/ticket-labels.ts';
import { ChoiceTiles } from '../../ui/choice-tiles.tsx';
import { Field } from '../../ui/field.tsx';
import { useBoard } from './board-context.ts';
import { QuestionDialog } from './question-dialog.tsx';

function minutesOf(typed: string): number | undefined {
  const minutes = Number(typed);
  return Number.isInteger(minutes) && minutes >= 1 && minutes <= DAY_MINUTES ? minutes : undefined;
}

function Minutes({ usual, typed, onChange }: { usual: number[]; typed: string; onChange: (typed: string) => void }) {
  const choices = usual.map((minutes) => ({ value: String(minutes), label: durationLabel(minutes) }));
  return (
    <>
      <ChoiceTiles legend="How long?" hideLegend columns={3} value={typed} choices={choices} onChange={onChange} />
      <Field
        label="Minutes"
        inputMode="numeric"
        value={typed}
        error={minutesOf(typed) ? undefined : `Enter a whole number from 1 to ${DAY_MINUTES}.`}
        onChange={({ target }) => onChange(target.value)}
      />
    </>
  );
}

export function Delay({ ticket }: { ticket: Ticket }) {
  const { order } = ticket;
  const { store, now } = useBoard();
  const [typed, setTyped] = useState('10');
  const minutes = minutesOf(typed);
  // Fixed as the dialog opens, so that a second try asks for the same time. A late order counts from the present.
  const [from] = useState(Math.max(order.due_timestamp ?? 0, Math.floor(now / 60_000) * 60));
  const due_timestamp = from + (minutes ?? 0) * 60;
  return (
    <QuestionDialog
      title={`Delay #${order.short_id}`}
      confirm="Set new time"
      command={minutes ? stepOn(ticket, { step: 'delay', due_timestamp }) : undefined}
    >
      <Minutes usual={[5, 10, 15, 20, 30, 45]} typed={typed} onChange={setTyped} />
      <p>
        The customer will see: <strong>{statedTime(store.tz, due_timestamp, now)}</strong>
      </p>
    </QuestionDialog>
  );
}

export function Pause() {
  const { store, now } = useBoard();
  const [typed, setTyped] = useState('30');
  const minutes = minutesOf(typed);
  return (
    <QuestionDialog
      title="Pause online ordering"
      confirm="Pause"
      command={minutes ? { kind: 'pause', minutes } : undefined}
    >
      <Minutes usual={[15, 30, 60, 120, 240, 720]} typed={typed} onChange={setTyped} />
      <p>
        Orders already placed stay on the board. Ordering resumes by itself:{' '}
        <strong>{statedTime(store.tz, now / 1000 + (minutes ?? 0) * 60, now)}</strong>
      </p>
    </QuestionDialog>
  );
}
