import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { whyNotPublishable, type Timing } from '../../../domain/changes/timing.ts';
import type { Review } from '../../../domain/generated/office-api.ts';
import { localTime } from '../../../domain/time/zoned-time.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { useForm } from '../../runtime/form.ts';
import type { ReviewActor } from '../../runtime/review.ts';
import { Form, FormDialog } from '../../ui/form.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Note, Panel, Row } from '../../ui/layout.tsx';
import { StoreTimeInput } from './store-time-input.tsx';

const BOUNDS = {
  starts: { question: 'Start later', label: 'Starts' },
  ends: { question: 'End by itself', label: 'Ends' },
};

const WESTERNMOST_ZONE = 'Pacific/Pago_Pago';

interface BoundProps {
  actor: ReviewActor;
  name: keyof Timing;
  firstDay: string;
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
}

function Bound({ actor, name, firstDay, isOpen, setOpen }: BoundProps): ReactNode {
  const timing = useSelector(actor, ({ context }) => context.timing);
  const set = (time: string | undefined): void =>
    actor.send({ type: 'timing.changed', timing: { ...timing, [name]: time } });
  return (
    <div>
      <Checkbox
        label={BOUNDS[name].question}
        checked={isOpen}
        onChange={({ target }) => {
          setOpen(target.checked);
          if (timing[name]) set(undefined);
        }}
      />
      {isOpen && <StoreTimeInput label={BOUNDS[name].label} value={timing[name]} firstDay={firstDay} onChange={set} />}
    </div>
  );
}

export function PublishForm({ actor, review }: { actor: ReviewActor; review: Review }): ReactNode {
  const state = useSelector(actor, (snapshot) => snapshot);
  const { refusal } = state.context;
  const [startsLater, setStartsLater] = useState(false);
  const [endsByItself, setEndsByItself] = useState(false);
  const name = useForm('');
  const obstacle = whyNotPublishable(review);
  const isUndo = review.change.undoes !== undefined;
  // A start in the wrong year would go live at once. The draft's own date comes from the server's clock.
  const firstDay = localTime(WESTERNMOST_ZONE, review.change.created_at * 1000).date;
  const action = isUndo ? 'Undo now' : startsLater ? 'Schedule' : 'Publish now';
  return (
    <Panel
      title="Publish"
      intro={!isUndo && "Times are on each store's own clock. An order gets the prices of the time that it is due."}
    >
      <Form
        refusal={refusal}
        onSubmit={() => actor.send({ type: 'publish.requested', name: name.value.trim() || undefined })}
      >
        {!isUndo && (
          <>
            <TextInput label="Name (optional)" of={name} maxLength={100} placeholder="Spring prices" />
            <Bound actor={actor} name="starts" firstDay={firstDay} isOpen={startsLater} setOpen={setStartsLater} />
            <Bound actor={actor} name="ends" firstDay={firstDay} isOpen={endsByItself} setOpen={setEndsByItself} />
          </>
        )}
        <Row>
          {state.matches('unread') ? (
            <Button onClick={() => actor.send({ type: 'review.requested' })}>Check again</Button>
          ) : (
            <Button type="submit" busy={state.hasTag('busy')} disabled={obstacle !== undefined}>
              {action}
            </Button>
          )}
          <Button variant="quiet" onClick={() => actor.send({ type: 'discard.requested' })}>
            Discard draft
          </Button>
        </Row>
        {obstacle && <Note>{obstacle}</Note>}
      </Form>
      {state.hasTag('asking') && (
        <FormDialog
          title="Discard this draft?"
          action="Discard"
          isDangerous
          isBusy={state.hasTag('busy')}
          onSubmit={() => actor.send({ type: 'discard.confirmed' })}
          onClose={() => actor.send({ type: 'discard.cancelled' })}
        >
          <p>Its edits are lost. Nothing that is published changes.</p>
        </FormDialog>
      )}
    </Panel>
  );
}
