import { useQuery } from '@tanstack/react-query';
import { useState, type SyntheticEvent } from 'react';
import { blockedPhonesQuery } from '../../api/staff-calls.ts';
import { formatPhone } from '../../domain/contact.ts';
import { datedTime } from '../../domain/fulfilment/order-progress.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { EmptyState } from '../../ui/page.tsx';
import { useBoard } from './board-context.ts';
import boardStyles from './board.module.css';
import { CommandButton } from './command-button.tsx';
import styles from './panels.module.css';
import { QueryState } from './query-state.tsx';

function BlockForm() {
  const { busy, give } = useBoard();
  const [phone, setPhone] = useState('');

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    give({ kind: 'blockPhone', block: { phone, blocked: true } });
  }

  return (
    <form className={styles.inline} onSubmit={submit}>
      <Field
        label="Phone number"
        type="tel"
        autoComplete="off"
        value={phone}
        onChange={({ target }) => setPhone(formatPhone(target.value))}
      />
      <Button type="submit" variant="secondary" size="large" busy={busy}>
        Block
      </Button>
    </form>
  );
}

export function BlockedPhones() {
  const { api } = useRuntime();
  const { store } = useBoard();
  const query = useQuery(blockedPhonesQuery(api, store.id));
  const phones = query.data?.phones;
  return (
    <div className={boardStyles.panel}>
      <div>
        <h2>Blocked numbers</h2>
        <p className={styles.muted}>
          These numbers can't choose to pay in person at this store. They can still pay by card.
        </p>
      </div>
      {/* A number that has joined the list leaves the form; a refused one stays to be corrected. */}
      <BlockForm key={phones?.[0]?.phone} />
      {!phones && <QueryState query={query} />}
      {phones?.length === 0 && <EmptyState icon="phone" title="No number is blocked" />}
      <ul className={styles.rows}>
        {phones?.map(({ phone, timestamp, by }) => (
          <li key={phone} className={styles.split}>
            <div>
              <strong>{formatPhone(phone)}</strong>
              <p className={styles.muted}>
                {datedTime(store.tz, timestamp)}, by {by}
              </p>
            </div>
            <CommandButton
              variant="secondary"
              aria-label={`Unblock ${formatPhone(phone)}`}
              command={{ kind: 'blockPhone', block: { phone, blocked: false } }}
            >
              Unblock
            </CommandButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
