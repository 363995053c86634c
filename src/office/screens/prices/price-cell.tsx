import type { ReactNode } from 'react';
import type { TimedChange } from '../../../domain/generated/office-api.ts';
import {
  describeSource,
  fieldOfCell,
  ownPrice,
  rowName,
  shownPrice,
} from '../../../domain/menu-editing/price-sheet.ts';
import type { PriceColumn, PriceRow } from '../../../domain/menu-editing/price-sheet.ts';
import { describeTimedPrices } from '../../../domain/menu-editing/timed-prices.ts';
import { formatDollars } from '../../../domain/pricing/money.ts';
import type { PriceGrid } from '../../runtime/price-grid.ts';

/** The box has the focus while it is there, and then hands it back to the grid. */
function borrowFocus(input: HTMLInputElement): () => void {
  input.focus({ preventScroll: true });
  input.setSelectionRange(input.value.length > 1 ? 0 : 1, input.value.length);
  return () => {
    if (document.activeElement === input) input.closest<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  };
}

interface PriceCellProps {
  row: PriceRow;
  column: PriceColumn;
  timed: TimedChange[];
  /** What was given for it and is no price. */
  rejectedText?: string;
  error?: string;
  /** The grid, while this cell is its text box. */
  typing?: PriceGrid;
}

export function PriceCell({ row, column, timed, rejectedText, error, typing }: PriceCellProps): ReactNode {
  const price = shownPrice(row, column);
  if (typing) {
    return (
      <input
        ref={borrowFocus}
        aria-label={`${rowName(row)}, ${column.name}`}
        inputMode="decimal"
        autoComplete="off"
        value={typing.typed ?? rejectedText ?? price?.toFixed(2) ?? ''}
        onChange={({ target }) => typing.send({ type: 'text.typed', text: target.value })}
        onBlur={() => typing.send({ type: 'cell.chosen', cell: typing.selection.active })}
      />
    );
  }
  const Price = ownPrice(row, column) === undefined ? 'span' : 'b';
  const coming = describeTimedPrices(timed, fieldOfCell(row, column)).join(', ');
  const source = error ?? (coming || describeSource(row, column));
  return (
    <>
      <Price>{rejectedText ?? (price === undefined ? '' : formatDollars(price))}</Price>{' '}
      <small title={source} data-timed={source === coming}>
        {rejectedText === undefined ? source : 'Not a price'}
      </small>
    </>
  );
}
