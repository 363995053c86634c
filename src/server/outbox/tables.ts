export interface OutboxTables {
  outbox: {
    id: string;
    kind: string;
    payload: string;
    attempts: number;
    /** When to try next. Claiming a message moves this on, so one whose process died comes due again. */
    due_at: number;
  };
}
