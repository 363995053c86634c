import type { OpenLine, Ticket, WantedUnits } from '../generated/staff-api.ts';
import { toCents, toDollars } from '../pricing/money.ts';
import { sum } from '../sum.ts';

/** An order's last unit goes only by a cancel. */
export function hasUnitToDrop({ droppable = [] }: Pick<Ticket, 'droppable'>): boolean {
  return sum(droppable.map(({ unit_amounts }) => unit_amounts.length)) > 1;
}

/** A choice lapses once its line has lost units, or a second tap after a lost reply would take the next ones. */
export function standingChoices(lines: OpenLine[], choices: WantedUnits): WantedUnits {
  return choices.filter(
    ({ line_id, first, quantity }) => quantity > 0 && lines.some((line) => line.id === line_id && line.first === first),
  );
}

/** In dollars. */
export function amountOfUnits(lines: OpenLine[], units: WantedUnits): number {
  const amounts = units.flatMap(
    ({ line_id, quantity }) => lines.find(({ id }) => id === line_id)?.unit_amounts.slice(0, quantity) ?? [],
  );
  return toDollars(sum(amounts.map(toCents)));
}
