import { useState, type ReactNode } from 'react';
import { folded } from '../../domain/wording.ts';
import { Button, PlainButton } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import { Icon } from '../../ui/icon.tsx';
import styles from './data-table.module.css';
import { Note, Row } from './layout.tsx';

const PAGE = 50;
const { compare } = new Intl.Collator('en-US', { numeric: true });

export interface Column<Entry> {
  name: string;
  /** What it is sorted and searched by, and shown as unless there is a `cell`. */
  value?(entry: Entry): string | number;
  /** More that it is found by. */
  keywords?(entry: Entry): string;
  cell?(entry: Entry): ReactNode;
  isNumber?: boolean;
  /** At its foot. It is of all entries, so a search hides it. */
  total?: ReactNode;
}

interface DataTableProps<Entry> {
  label: string;
  entries: readonly Entry[];
  /** The first names its row. */
  columns: Column<Entry>[];
  /** Adds a search box. */
  search?: [string, (text: string) => void];
  /** Adds a tick box to each row. "All" is all that the search has found, on every page. */
  selection?: [ReadonlySet<string>, (ids: Set<string>) => void];
  /** Beside the search box: filters, and what can be done with the ticked rows. */
  tools?: ReactNode;
  /** Shown in its place while there are no entries at all. */
  empty?: ReactNode;
  /** The entries come a page at a time, so all that have come are shown. */
  isPagedOutside?: boolean;
}

interface Order {
  name: string;
  direction: 'ascending' | 'descending';
}

function useFound<Entry>(
  entries: readonly Entry[],
  columns: Column<Entry>[],
  text: string,
  order?: Order,
): readonly Entry[] {
  const words = folded(text).split(/\s+/).filter(Boolean);
  function matches(entry: Entry): boolean {
    const all = folded(columns.flatMap(({ value, keywords }) => [value?.(entry), keywords?.(entry)]).join(' '));
    return words.every((word) => all.includes(word));
  }
  const found = words.length > 0 ? entries.filter(matches) : [...entries];
  const value = columns.find(({ name }) => name === order?.name)?.value;
  if (!value) return found;
  const sign = order?.direction === 'descending' ? -1 : 1;
  return found
    .map((entry) => ({ entry, key: value(entry) }))
    .sort(({ key: a }, { key: b }) => sign * (typeof a === 'number' ? a - Number(b) : compare(a, String(b))))
    .map(({ entry }) => entry);
}

export function DataTable<Entry extends { id: string }>(props: DataTableProps<Entry>): ReactNode {
  const { label, entries, columns, search, selection, tools, empty } = props;
  // The address follows a moment later, which a controlled box cannot wait for.
  const [text, setText] = useState(search?.[0] ?? '');
  const [order, setOrder] = useState<Order>();
  const [shown, setShown] = useState(props.isPagedOutside ? Infinity : PAGE);
  const found = useFound(entries, columns, text, order);
  if (entries.length === 0 && empty) return empty;

  const tickBox = (name: string, covered: readonly Entry[]): ReactNode => {
    if (!selection) return null;
    const [ticked, setTicked] = selection;
    const ids = new Set(covered.map(({ id }) => id));
    return (
      <Checkbox
        label={<span className="fc-hidden">{name}</span>}
        checked={ids.size > 0 && covered.every(({ id }) => ticked.has(id))}
        onChange={({ target }) =>
          setTicked(new Set(target.checked ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.has(id))))
        }
      />
    );
  };
  const sortBy = (name: string): void =>
    setOrder({ name, direction: order?.name === name && order.direction === 'ascending' ? 'descending' : 'ascending' });

  return (
    <div className={styles.whole}>
      {(search || tools) && (
        <Row>
          {search && (
            <Field
              label={`Search ${label.toLowerCase()}`}
              hideLabel
              type="search"
              placeholder="Search"
              value={text}
              onChange={({ target }) => [setText, search[1]].forEach((set) => set(target.value))}
            />
          )}
          {tools}
        </Row>
      )}
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard has to be able to scroll it. */}
      <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
        <table className={styles.table} aria-label={label}>
          <thead>
            <tr>
              {selection && <td className={styles.tick}>{tickBox('Select all', found)}</td>}
              {columns.map(({ name, value, isNumber }) => (
                <th
                  key={name}
                  scope="col"
                  data-number={isNumber}
                  aria-sort={order?.name === name ? order.direction : undefined}
                >
                  {value ? (
                    <PlainButton repeatable onClick={() => sortBy(name)}>
                      {name}
                      <Icon name="chevron-down" />
                    </PlainButton>
                  ) : (
                    name
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, shown).map((entry) => (
              <tr key={entry.id}>
                {selection && (
                  <td className={styles.tick}>{tickBox(`Select ${columns[0]?.value?.(entry)}`, [entry])}</td>
                )}
                {columns.map(({ name, value, cell = value, isNumber }, at) => {
                  const Cell = at === 0 ? 'th' : 'td';
                  return (
                    <Cell key={name} scope={at === 0 ? 'row' : undefined} data-number={isNumber}>
                      {cell?.(entry)}
                    </Cell>
                  );
                })}
              </tr>
            ))}
          </tbody>
          {found.length === entries.length && columns.some(({ total }) => total) && (
            <tfoot>
              <tr>
                {columns.map(({ name, total, isNumber }) => (
                  <td key={name} data-number={isNumber}>
                    {total}
                  </td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      {found.length === 0 && <Note>Nothing matches.</Note>}
      {found.length > shown && (
        <Row>
          <Button variant="secondary" size="small" onClick={() => setShown(shown + 4 * PAGE)}>
            Show more ({shown} of {found.length.toLocaleString('en-US')} shown)
          </Button>
        </Row>
      )}
    </div>
  );
}
