/** Dollars, as on the wire, to the integer cents that all arithmetic uses. Half a cent rounds up. */
export function toCents(dollars: number): number {
  // 1.005 * 100 is 100.49999999999999 in binary.
  return Math.round(dollars * 100 + 1e-6);
}

export function toDollars(cents: number): number {
  return cents / 100;
}

/** `$1,234.50`, or `-$5.00`. */
export function formatDollars(dollars: number): string {
  const digits = toDollars(toCents(Math.abs(dollars))).toFixed(2);
  return `${dollars < 0 ? '-' : ''}$${digits.replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}

export const formatCents = (cents: number): string => formatDollars(toDollars(cents));

/** `$5`, or `$5.50`. */
export const shortDollars = (dollars: number): string => formatDollars(dollars).replace(/\.00$/, '');
