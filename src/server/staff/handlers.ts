import type { FastifyRequest } from 'fastify';
import type { FulfilmentEvent } from '../../../machines/fulfilment.ts';
import { MINUTE_MS } from '../../domain/time/calendar.ts';
import type { StaffStep } from '../../domain/generated/staff-api.ts';
import { currentStore } from '../catalog/present-store.ts';
import { moveOrder } from '../fulfilment/move-order.ts';
import {
  decideRefund,
  linesRefund,
  retriedRefund,
  settledRefund,
  type RefundDecision,
} from '../fulfilment/staff-refunds.ts';
import { presentTicket, searchTickets } from '../fulfilment/tickets.ts';
import type { StaffHandlers } from '../http/handlers.ts';
import type { Services } from '../services.ts';
import { readBlockedPhones, setPhoneBlock } from './blocked-phones.ts';
import { followBoard, readBoard, readTicket, relayNewsToBoards, setPause } from './board.ts';
import { describeStaff, findStaff, requireStaff, signIn, signOut } from './sessions.ts';
import { markShelf, readShelf } from './shelf.ts';

type StoreRequest = Pick<FastifyRequest, 'headers' | 'ip'> & { params: { storeId: string } };

function eventOf({ step, id_checked = false, due_timestamp = 0, reason = '' }: StaffStep): FulfilmentEvent {
  switch (step) {
    case 'complete':
      return { type: 'staff.complete', idChecked: id_checked };
    case 'delay':
      return { type: 'staff.delay', dueAt: due_timestamp * 1000 };
    case 'cancel':
      return { type: 'staff.cancel', reason };
    case 'no_show':
      return { type: 'staff.noShow' };
    default:
      return { type: `staff.${step}` };
  }
}

export function staffHandlers(services: Services): StaffHandlers {
  const { db } = services;
  relayNewsToBoards(services);

  /** The only way to a store's id, so that no handler can forget to check who is asking. */
  async function admit(request: StoreRequest) {
    const { storeId } = request.params;
    return { storeId, by: await requireStaff(services, request, storeId) };
  }

  async function refund(request: StoreRequest & { params: { orderId: string } }, decision: RefundDecision) {
    const { storeId, by } = await admit(request);
    const { orderId } = request.params;
    await decideRefund(services, await currentStore(services, storeId), orderId, decision, by);
    return readTicket(services, storeId, orderId);
  }

  return {
    async openStaffSession(request, reply) {
      return { staff: await describeStaff(services, await signIn(services, request, reply, request.body)) };
    },
    async getStaffSession(request) {
      const email = await findStaff(services, request);
      return email ? { staff: await describeStaff(services, email) } : {};
    },
    async closeStaffSession(request, reply) {
      await signOut(services, request, reply);
      return {};
    },

    getBoard: async (request) => readBoard(services, (await admit(request)).storeId),
    followBoard: async (request, reply) => followBoard(services, (await admit(request)).storeId, reply),
    async findTickets(request) {
      const { storeId } = await admit(request);
      const store = await currentStore(services, storeId);
      const found = await searchTickets(db, storeId, request.query.search);
      return { tickets: found.map((held) => presentTicket(held, store)) };
    },

    async moveOrder(request) {
      const { storeId, by } = await admit(request);
      const { orderId } = request.params;
      await moveOrder(services, await currentStore(services, storeId), orderId, eventOf(request.body), by);
      const ticket = await readTicket(services, storeId, orderId);
      const phone = ticket.order.customer?.phone;
      const blocks = request.body.step === 'no_show' && request.body.block_phone;
      if (blocks && phone) await setPhoneBlock(db, storeId, { phone, blocked: true }, by);
      return ticket;
    },
    refundLines: (request) => refund(request, linesRefund(request.body.line_ids)),
    retryRefund: (request) => refund(request, retriedRefund(request.body.refund_id)),
    settleRefund: (request) => refund(request, settledRefund(request.body.refund_id)),

    async pauseOrdering(request) {
      const { storeId } = await admit(request);
      return setPause(services, storeId, Date.now() + request.body.minutes * MINUTE_MS);
    },
    resumeOrdering: async (request) => setPause(services, (await admit(request)).storeId, null),

    getShelf: async (request) => readShelf(services, (await admit(request)).storeId),
    async markSoldOut(request) {
      const { storeId } = await admit(request);
      await markShelf(services, storeId, request.body);
      return readShelf(services, storeId);
    },

    getBlockedPhones: async (request) => readBlockedPhones(db, (await admit(request)).storeId),
    async blockPhone(request) {
      const { storeId, by } = await admit(request);
      await setPhoneBlock(db, storeId, request.body, by);
      return readBlockedPhones(db, storeId);
    },
  };
}
