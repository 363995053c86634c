import { formatCents } from '../../domain/pricing/money.ts';

/** `+$1.00` or `-$0.50`, and nothing for a choice that is included. */
export function formatExtra(cents: number): string {
  if (cents === 0) return '';
  return `${cents > 0 ? '+' : ''}${formatCents(cents)}`;
}
