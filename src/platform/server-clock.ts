/** A `Date` header has whole seconds and takes time to arrive, so a smaller difference says nothing. */
const NOISE_MS = 30_000;

let skew = 0;

/** Learns from an uncached reply how far this device's clock is off. */
export function noteServerTime({ headers }: Response): void {
  const difference = Date.parse(headers.get('date') ?? '') - Date.now();
  skew = Math.abs(difference) > NOISE_MS ? difference : 0;
}

export const serverNow = () => Date.now() + skew;
