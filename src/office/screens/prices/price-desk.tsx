import { useState, type ReactNode } from 'react';
import type { TimedChange } from '../../../domain/generated/office-api.ts';
import { placesIn } from '../../../domain/menu-editing/price-entries.ts';
import { describeSource, inheritedPrice, ownPrice, rowName } from '../../../domain/menu-editing/price-sheet.ts';
import type { PriceColumn, PriceRow, PriceSheet } from '../../../domain/menu-editing/price-sheet.ts';
import { countOf } from '../../../domain/plural.ts';
import { formatDollars } from '../../../domain/pricing/money.ts';
import { Button } from '../../../ui/button.tsx';
import { usePriceGrid, type PriceEntries } from '../../runtime/price-grid.ts';
import { Note, Row } from '../../ui/layout.tsx';
import { AdjustDialog } from './adjust-dialog.tsx';
import { Grid } from './grid.tsx';
import styles from './prices.module.css';

function explain(row: PriceRow, column: PriceColumn): string {
  const [own, inherited] = [ownPrice(row, column), inheritedPrice(row, column)?.price];
  const otherwise = own !== undefined && inherited !== undefined ? `, in place of ${formatDollars(inherited)}` : '';
  return `${rowName(row)}, ${column.name}. ${describeSource(row, column)}${otherwise}.`;
}

interface PriceDeskProps {
  sheet: PriceSheet;
  timed: TimedChange[];
  entries: PriceEntries;
  startColumn: number;
}

/** The grid, and what can be done with its selection. */
export function PriceDesk({ sheet, timed, entries, startColumn }: PriceDeskProps): ReactNode {
  const grid = usePriceGrid(sheet, entries, startColumn);
  const [isAdjusting, setAdjusting] = useState(false);
  if (sheet.rows.length === 0) return <Note>Nothing matches.</Note>;

  const { anchor, active } = grid.selection;
  const count = (Math.abs(anchor.row - active.row) + 1) * (Math.abs(anchor.column - active.column) + 1);
  const [place] = placesIn(sheet, { anchor: active, active });
  return (
    <div className={styles.desk}>
      <div className={styles.tools}>
        <p>
          <strong>
            {count > 1 ? `${countOf(count, 'price')} selected.` : place && explain(place.row, place.column)}
          </strong>{' '}
          <span role="status">{entries.changed ? `${countOf(entries.changed, 'price')} changed.` : ''}</span>{' '}
          {entries.rejections.length > 0 && <em>{entries.rejections.length} not used: see below.</em>}
        </p>
        <Row>
          <Button variant="secondary" size="small" onClick={() => setAdjusting(true)}>
            Raise or lower
          </Button>
          <Button variant="secondary" size="small" onClick={() => grid.send({ type: 'selection.emptied' })}>
            Inherit again
          </Button>
          <Button variant="quiet" size="small" repeatable disabled={!entries.undo} onClick={entries.undo}>
            Undo
          </Button>
        </Row>
      </div>
      <Grid sheet={sheet} timed={timed} grid={grid} entries={entries} describedBy="grid-keys" />
      <p id="grid-keys" className={styles.keys}>
        Type over a price, or paste from a spreadsheet. <kbd>Shift</kbd> and the arrows select, <kbd>Delete</kbd>{' '}
        inherits again, and <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the grid.
      </p>
      {isAdjusting && (
        <AdjustDialog
          sheet={sheet}
          selection={grid.selection}
          onDone={entries.take}
          onClose={() => setAdjusting(false)}
        />
      )}
    </div>
  );
}
