/* eslint-disable jsx-a11y/interactive-supports-focus -- The grid keeps the focus, and names its active cell. */
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import type { TimedChange } from '../../../domain/generated/office-api.ts';
import { isSelected, type Cell } from '../../../domain/menu-editing/cells.ts';
import { cellKey, fieldOfCell, type PriceSheet } from '../../../domain/menu-editing/price-sheet.ts';
import { useDraft } from '../../runtime/draft.ts';
import type { PriceEntries, PriceGrid } from '../../runtime/price-grid.ts';
import { lastCell, selectRange, useClipboard, useGridKeys } from './grid-controls.ts';
import { PriceCell } from './price-cell.tsx';
import styles from './prices.module.css';

// As in the style sheet.
const ROW_PX = 46;
const COLUMN_PX = 148;

const KINDS = { chain: 'All stores', group: 'Group', store: 'One store' };

/** The places that are scrolled to and a few beside them, with the active one, which may hold the focus. */
function drawn(count: number, first: number, visible: number, active: number): number[] {
  const near = Array.from({ length: visible + 6 }, (_, at) => first - 3 + at);
  return [...new Set([...near, active])].filter((at) => at >= 0 && at < count).sort((a, b) => a - b);
}

const fieldKey = ({ kind, id, path }: { kind: string; id: string; path: readonly string[] }): string =>
  [kind, id, ...path].join('\n');

interface GridProps {
  sheet: PriceSheet;
  timed: TimedChange[];
  grid: PriceGrid;
  entries: PriceEntries;
  describedBy: string;
}

/** Only the cells in view are drawn. */
export function Grid({ sheet, timed, grid, entries, describedBy }: GridProps): ReactNode {
  const { rows, columns } = sheet;
  const { selection, isTyping, send } = grid;
  const { active } = selection;
  const activeId = useId();
  const element = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState<Cell>({ row: 0, column: 0 });
  const onKeyDown = useGridKeys(sheet, grid, entries);
  useClipboard(element, sheet, grid);

  const { edits, faults } = useDraft();
  const edited = useMemo(() => new Set(edits.map(fieldKey)), [edits]);
  const faulty = useMemo(() => new Map(faults.map((fault) => [fieldKey(fault), fault.message])), [faults]);
  const rejected = useMemo(() => new Map(entries.rejections.map((one) => [one.key, one])), [entries.rejections]);

  const [startColumn] = useState(active.column);
  useEffect(() => {
    if (startColumn === 0) return;
    // That column was just asked for, so its prices are typed next.
    element.current?.scrollTo({ left: (startColumn - 1) * COLUMN_PX });
    element.current?.focus({ preventScroll: true });
  }, [startColumn]);
  useLayoutEffect(() => {
    if (!element.current?.contains(document.activeElement)) return;
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [activeId, active, isTyping]);

  function choose(event: MouseEvent, cell: Cell): void {
    if (event.button !== 0 || event.target instanceof HTMLInputElement) return;
    const isAgain = [active, selection.anchor].every(({ row, column }) => row === cell.row && column === cell.column);
    const opens = isAgain && document.activeElement === element.current;
    // The browser would take the focus from a text box that this press opens.
    event.preventDefault();
    element.current?.focus({ preventScroll: true });
    send(opens ? { type: 'cell.opened' } : { type: event.shiftKey ? 'selection.extended' : 'cell.chosen', cell });
  }

  const shownColumns = drawn(columns.length, scrolled.column, Math.ceil(screen.width / COLUMN_PX), active.column);
  const shownRows = drawn(rows.length, scrolled.row, Math.ceil(screen.height / ROW_PX), active.row);
  const last = lastCell(sheet);
  const width = `calc(var(--names) + ${columns.length * COLUMN_PX}px)`;
  const placed = (column: number): { left: string } => ({ left: `calc(var(--names) + ${column * COLUMN_PX}px)` });

  function drawRow(at: number): ReactNode {
    const row = rows[at];
    if (!row) return null;
    return (
      <div key={row.key} role="row" aria-rowindex={at + 2} className={styles.row} style={{ top: at * ROW_PX }}>
        <div
          role="rowheader"
          aria-colindex={1}
          className={styles.name}
          onMouseDown={() => selectRange(grid, { row: at, column: last.column }, { row: at, column: 0 })}
        >
          <span>{row.name}</span> <small>{row.detail}</small>
        </div>
        {shownColumns.map((place) => {
          const [column, cell] = [columns[place], { row: at, column: place }];
          if (!column) return null;
          const isActive = at === active.row && place === active.column;
          const [field, rejection] = [fieldKey(fieldOfCell(row, column)), rejected.get(cellKey(row, column))];
          return (
            <div
              key={column.key}
              id={isActive ? activeId : undefined}
              role="gridcell"
              aria-colindex={place + 2}
              aria-selected={isSelected(selection, cell)}
              className={styles.cell}
              style={placed(place)}
              data-active={isActive}
              data-edited={edited.has(field)}
              data-faulty={Boolean(rejection ?? faulty.get(field))}
              onMouseDown={(event) => choose(event, cell)}
              onMouseEnter={({ buttons }) => buttons === 1 && send({ type: 'selection.extended', cell })}
            >
              <PriceCell
                row={row}
                column={column}
                timed={timed}
                rejectedText={rejection?.text}
                error={rejection?.reason ?? faulty.get(field)}
                typing={isActive && isTyping ? grid : undefined}
              />
            </div>
          );
        })}
      </div>
    );
  }

  return (
    <div
      ref={element}
      role="grid"
      aria-label="Prices"
      aria-describedby={describedBy}
      aria-multiselectable
      aria-rowcount={rows.length + 1}
      aria-colcount={columns.length + 1}
      aria-activedescendant={activeId}
      tabIndex={0}
      className={styles.grid}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget: { scrollTop, scrollLeft } }) =>
        setScrolled({ row: Math.floor(scrollTop / ROW_PX), column: Math.floor(scrollLeft / COLUMN_PX) })
      }
    >
      <div role="row" aria-rowindex={1} className={styles.head} style={{ width }}>
        <div role="columnheader" aria-colindex={1} className={styles.name}>
          Name
        </div>
        {columns.map(({ key, name, kind }, column) => (
          <div
            key={key}
            role="columnheader"
            aria-colindex={column + 2}
            className={styles.cell}
            style={placed(column)}
            title={name}
            onMouseDown={() => selectRange(grid, { row: last.row, column }, { row: 0, column })}
          >
            <span>{name}</span> <small>{KINDS[kind]}</small>
          </div>
        ))}
      </div>
      <div role="rowgroup" className={styles.body} style={{ width, height: rows.length * ROW_PX }}>
        {shownRows.map(drawRow)}
      </div>
    </div>
  );
}
