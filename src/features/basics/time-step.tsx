import { useQuery } from '@tanstack/react-query';
import { orderTimesQuery } from '../../api/catalog-queries.ts';
import { formatAddress, splitAddress } from '../../domain/ordering/address.ts';
import { carryOver } from '../../domain/time/calendar.ts';
import { dayLabel, formatClock } from '../../domain/time/clock-labels.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { ChoiceTiles } from '../../ui/choice-tiles.tsx';
import { Select } from '../../ui/field-frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Stack } from '../../ui/page.tsx';
import { reveal, type BasicsProps } from './basics-flow.ts';
import styles from './basics.module.css';

function DayAndSlot({ store, snapshot, send }: BasicsProps) {
  const { draft, days: { days = [] } = {} } = snapshot.context;
  const { api } = useRuntime();
  const slots = useQuery({
    ...orderTimesQuery(api, store.id, draft.orderType, draft.orderDate),
    enabled: Boolean(draft.orderDate),
  });
  // A slot past midnight is offered under its own date.
  const etas = (slots.data?.times ?? [])
    .filter((minutes) => carryOver({ date: draft.orderDate, minutes }).date === draft.orderDate)
    .map(formatClock);
  const prompt = slots.isLoading ? 'Loading ...' : etas.length > 0 ? 'Select a time' : 'No times left';

  return (
    <div ref={reveal} className={styles.pair}>
      <Select
        label="Date"
        value={draft.orderDate}
        onChange={({ target }) => send({ type: 'date.chosen', date: target.value })}
      >
        {!days.some(({ date }) => date === draft.orderDate) && <option value={draft.orderDate}>Select a date</option>}
        {days.map(({ date, available }) => (
          <option key={date} value={date} disabled={!available}>
            {dayLabel(date, days[0]?.date ?? store.today)}
          </option>
        ))}
      </Select>
      <Select
        label="Time"
        value={etas.includes(draft.eta) ? draft.eta : ''}
        error={slots.error?.message}
        onChange={({ target }) => send({ type: 'eta.chosen', eta: target.value })}
      >
        <option value="">{prompt}</option>
        {etas.map((eta) => (
          <option key={eta}>{eta}</option>
        ))}
      </Select>
    </div>
  );
}

export function TimeStep(props: BasicsProps) {
  const { snapshot, send } = props;
  const { draft, days, error } = snapshot.context;
  const firstDate = days?.days.find(({ available }) => available)?.date;
  const wait = days?.asap.minutes ? `About ${days.asap.minutes} min` : 'As soon as possible';
  const noAsap = days?.asap.available === false;
  const retry = !days && (
    <Button variant="secondary" size="small" onClick={() => send({ type: 'days.retried' })}>
      Try Again
    </Button>
  );

  return (
    <Stack>
      {draft.orderType === 'delivery' && (
        <div className={styles.destination}>
          <Icon name="pin" />
          <p>{formatAddress(splitAddress(draft.primaryAddress), draft.secondaryAddress)}</p>
          <Button variant="quiet" size="small" onClick={() => send({ type: 'address.cleared' })}>
            Change Address
          </Button>
        </div>
      )}
      <ChoiceTiles
        legend="When?"
        columns={2}
        value={draft.orderingFor}
        choices={[
          { value: 'now', label: 'ASAP', detail: noAsap ? 'Not available now' : wait, disabled: noAsap },
          { value: 'later', label: 'Later', detail: 'Pick a day and time', disabled: days && !firstDate },
        ]}
        onChange={(when) =>
          send(when === 'now' ? { type: 'asap.chosen' } : { type: 'date.chosen', date: firstDate ?? '' })
        }
      />
      {draft.orderingFor === 'later' && <DayAndSlot {...props} />}
      {noAsap && !firstDate && <Alert kind="warning">This store has no order times in the next 30 days.</Alert>}
      {error && (
        <Alert ref={reveal} kind="error" action={retry}>
          {error}
        </Alert>
      )}
    </Stack>
  );
}
