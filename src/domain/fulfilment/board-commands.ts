import type { Pause, PhoneBlock, SoldOutMark, StaffStep, Ticket } from '../generated/staff-api.ts';

/** Everything that staff can ask of the server from the board. */
export type BoardCommand =
  | { kind: 'step'; orderId: string; step: StaffStep }
  | { kind: 'refund'; orderId: string; lineIds: string[] }
  | { kind: 'retryRefund' | 'settleRefund'; orderId: string; refundId: string }
  | { kind: 'pause'; minutes: number }
  | { kind: 'resume' }
  | { kind: 'markSoldOut'; mark: SoldOutMark }
  | { kind: 'blockPhone'; block: PhoneBlock };

/** The part of the board that a command changed. */
export interface BoardChange {
  ticket?: Ticket;
  pause?: Pause;
}

/** A command that needs more from staff than one tap. */
export type BoardQuestion =
  { kind: 'pause' } | { kind: 'delay' | 'cancel' | 'noShow' | 'checkId' | 'refund'; ticket: Ticket };
