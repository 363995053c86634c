const PERCENT_PRECISION = 1_000_000;

/**
 * `percent` of the fraction `numerator / denominator`, rounded half up. The arithmetic is exact, since binary
 * floats put amounts such as 6.35% of $10.00 just below their half cent.
 */
export function percentOf(percent: number, numerator: number | bigint, denominator: number | bigint = 1): number {
  const top = BigInt(Math.round(percent * PERCENT_PRECISION)) * BigInt(numerator);
  const bottom = BigInt(100 * PERCENT_PRECISION) * BigInt(denominator);
  return Number((2n * top + bottom) / (2n * bottom));
}
