import type { Selectable } from 'kysely';

export interface FulfilmentTables {
  /** The store's side of a placed order. It changes only together with the order's version. */
  tickets: {
    order_id: string;
    store_id: string;
    /** The diner's ten digits, for as long as the order is unfinished and still to be paid in person. */
    owing_phone: string | null;
    start_at: number;
    acknowledged: number;
    /** When the order counts as unattended. Cleared once somebody has seen it, or the manager has been told. */
    escalate_at: number | null;
    finished_at: number | null;
    refund_outstanding: number;
    /** JSON: the `HistoryEntry` list. */
    history: string;
  };
  blocked_phones: { store_id: string; phone: string; blocked_at: number; blocked_by: string };
}

export type TicketRow = Selectable<FulfilmentTables['tickets']>;

export type TicketChange = Partial<Omit<TicketRow, 'order_id' | 'store_id'>>;
