import type { StoreProfile } from '../../../../domain/generated/order-api.ts';
import type { ParsedRow } from '../parsed-rows.ts';
import type { StoreRow } from './fields.ts';

type OpeningStatus = StoreProfile['opening_status'];

const NOT_OPEN = 'Stores that the file marks as not open take no orders';

/** The yes/no columns that close a store, each with the answer that does so. The gravest comes first. */
const CLOSING_FLAGS = [
  ['permanently_closed', true, 'permanently_closed'],
  ['active', false, 'permanently_closed'],
  ['temporarily_closed', true, 'temporarily_closed'],
  ['coming_soon', true, 'temporarily_closed'],
  ['is_open', false, 'temporarily_closed'],
] as const;

/** Gathers into `opening_status` what the row's yes/no columns say. A column reopens only what it could have closed. */
export function gatherOpeningStatus(entry: ParsedRow<StoreRow>, before: OpeningStatus): void {
  const { values } = entry;
  const raised = CLOSING_FLAGS.find(([flag, closes]) => values[flag] === closes);
  if (raised) {
    const [flag, , status] = raised;
    if (values.opening_status !== 'permanently_closed') values.opening_status = status;
    entry.warn(NOT_OPEN, flag);
  } else if (values.opening_status) {
    if (values.opening_status !== 'open' && values.opening_status !== before) entry.warn(NOT_OPEN, 'opening_status');
  } else if (CLOSING_FLAGS.some(([flag, , status]) => flag in values && status === before)) {
    values.opening_status = undefined;
  }
}
