import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { shelfQuery } from '../../api/staff-calls.ts';
import { withQueuedMarks } from '../../domain/fulfilment/board-commands.ts';
import type { ShelfEntry } from '../../domain/generated/staff-api.ts';
import { useRuntime } from '../../runtime/context.ts';
import { PlainButton } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import { EmptyState, Stack } from '../../ui/page.tsx';
import { useBoard } from './board-context.ts';
import boardStyles from './board.module.css';
import styles from './panels.module.css';
import { QueryState } from './query-state.tsx';

const keyOf = ({ kind, id }: Pick<ShelfEntry, 'kind' | 'id'>): string => `${kind} ${id}`;

function Category({ name, entries }: { name: string; entries: ShelfEntry[] }) {
  const { give } = useBoard();
  return (
    <Stack gap={2}>
      <h3>{name}</h3>
      <ul className={styles.tiles}>
        {entries.map(({ kind, id, name, sold_out, stock }) => (
          <li key={keyOf({ kind, id })}>
            <PlainButton
              className={styles.tile}
              aria-pressed={sold_out}
              onClick={() => give({ kind: 'markSoldOut', mark: { kind, id, sold_out: !sold_out } })}
            >
              {name} <small>{sold_out ? 'Sold out' : stock !== undefined && `${stock} left`}</small>
            </PlainButton>
          </li>
        ))}
      </ul>
    </Stack>
  );
}

export function Shelf() {
  const { api } = useRuntime();
  const { store, state } = useBoard();
  const query = useQuery(shelfQuery(api, store.id));
  const [search, setSearch] = useState('');
  // A tile that is cleared under the filter stays, or the next would slide under the finger.
  const [onlyThese, setOnlyThese] = useState<string[]>();
  const all = query.data?.entries.map((entry) => withQueuedMarks(entry, state.context.queue)) ?? [];
  const marked = all.filter(({ sold_out }) => sold_out);
  const wanted = search.trim().toLowerCase();
  const listed = onlyThese ? all.filter((entry) => entry.sold_out || onlyThese.includes(keyOf(entry))) : all;
  const shown = listed.filter(({ name, category }) => `${name} ${category}`.toLowerCase().includes(wanted));
  return (
    <div className={boardStyles.panel}>
      <div>
        <h2>Sold out</h2>
        <p className={styles.muted}>Tap an item or option to mark it sold out. Tap it again when it is back.</p>
      </div>
      <div className={styles.inline}>
        <Field
          label="Find an item or option"
          type="search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Checkbox
          label={`Only what is marked (${marked.length})`}
          checked={onlyThese !== undefined}
          onChange={({ target }) => setOnlyThese(target.checked ? marked.map(keyOf) : undefined)}
        />
      </div>
      {!query.data && <QueryState query={query} />}
      {query.data && shown.length === 0 && <EmptyState icon="search" title="Nothing matches" />}
      {[...new Set(shown.map(({ category }) => category))].map((name) => (
        <Category key={name} name={name} entries={shown.filter(({ category }) => category === name)} />
      ))}
    </div>
  );
}
