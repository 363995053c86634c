import { useSelector } from '@xstate/react';
import { useState } from 'react';
import type { Staff } from '../../domain/generated/staff-api.ts';
import { useRuntime, useTitle } from '../../runtime/context.ts';
import type { StaffSessionActor } from '../../runtime/staff-session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { EmptyState, Page, Stack } from '../../ui/page.tsx';
import styles from './panels.module.css';
import { boardUrl } from './views.ts';

const STORES_SHOWN = 100;

export function StorePicker({ staff, session }: { staff: Staff; session: StaffSessionActor }) {
  const { links } = useRuntime();
  const refusal = useSelector(session, ({ context }) => context.refusal);
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  const stores = staff.stores.filter(({ id, name }) => `${name} ${id}`.toLowerCase().includes(wanted));
  useTitle('Order Board');
  return (
    <Page width="medium">
      <Stack>
        <div className={styles.split}>
          <h1>Choose a store</h1>
          <Button variant="secondary" onClick={() => session.send({ type: 'signOut.requested' })}>
            Sign out
          </Button>
        </div>
        {refusal && <Alert kind="error">{refusal.message}</Alert>}
        <Field label="Find a store" type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
        {stores.length === 0 && <EmptyState icon="store" title="None of your stores matches" />}
        <ul className={styles.tiles}>
          {stores.slice(0, STORES_SHOWN).map(({ id, name }) => (
            <li key={id}>
              <Link href={boardUrl(links, id)} className={styles.tile}>
                {name} <Icon name="chevron-right" />
              </Link>
            </li>
          ))}
        </ul>
        {stores.length > STORES_SHOWN && (
          <p className={styles.muted}>Search to find the other {stores.length - STORES_SHOWN}.</p>
        )}
      </Stack>
    </Page>
  );
}
