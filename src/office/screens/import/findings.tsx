import type { ReactNode } from 'react';
import type { ImportFinding, ImportOutcome } from '../../../domain/generated/office-api.ts';
import { countOf } from '../../../domain/plural.ts';
import { capitalized } from '../../../domain/wording.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Note, Panel } from '../../ui/layout.tsx';
import styles from './import.module.css';

const COLUMNS: Column<ImportFinding & { id: string }>[] = [
  { name: 'Row', value: ({ row = 'The file' }) => capitalized(row) },
  { name: 'Column', value: ({ column = '' }) => column },
  { name: 'What is wrong', value: ({ message }) => message },
];

export function BadRows({ outcome: { errors, bad_rows } }: { outcome: ImportOutcome }): ReactNode {
  const listed = new Set(errors.map(({ row }) => row)).size;
  return (
    <Panel title={countOf(bad_rows, 'bad row')} intro="Mend them in the file and choose it again, or skip them above.">
      <div className={styles.badRows}>
        <DataTable
          label="Bad rows"
          entries={errors.map((error, at) => ({ ...error, id: String(at) }))}
          columns={COLUMNS}
        />
      </div>
      {listed < bad_rows && (
        <Note>
          The first {listed.toLocaleString('en-US')} are listed. So many usually mean a column that is read wrongly.
        </Note>
      )}
    </Panel>
  );
}

export function Remarks({ outcome: { notes, warnings } }: { outcome: ImportOutcome }): ReactNode {
  return (
    <Panel title="Worth knowing" intro="None of this stops the import.">
      <ul className={styles.remarks}>
        {warnings.map(({ topic, count, examples }) => (
          <li key={topic}>
            <details>
              <summary>
                <span>{topic}.</span>
                <Badge kind="warning">{count.toLocaleString('en-US')}</Badge>
                <Icon name="chevron-down" />
              </summary>
              <ul data-short={examples.every(({ row, message }) => !row || !message)}>
                {examples.map(({ row, column, message }, at) => (
                  <li key={at}>
                    {[[row && capitalized(row), column].filter(Boolean).join(', '), message].filter(Boolean).join(': ')}
                  </li>
                ))}
                {count > examples.length && <li>And {(count - examples.length).toLocaleString('en-US')} more</li>}
              </ul>
            </details>
          </li>
        ))}
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </Panel>
  );
}
