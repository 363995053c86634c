import { Refusal } from '../../domain/refusal.ts';

/** The server cannot do it now, and the same request may well succeed in a moment. */
export function unavailable(message = "We can't take orders right now. Please try again in a moment."): Refusal {
  return new Refusal(503, 'unavailable', message, { retry_after: 5 });
}
