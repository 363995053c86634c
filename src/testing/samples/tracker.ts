import type { SnapshotFrom } from 'xstate';
import { trackerMachine } from '../../../machines/tracker.ts';
import { noReply, Refusal } from '../../domain/refusal.ts';
import { defineSamples } from '../model.ts';

export const key = { orderId: 'order', token: 'token' };
const orderAt = (version: number, status_code: string, more = {}) => ({
  id: key.orderId,
  version,
  status_code,
  type: 'takeout',
  curbside: 'true',
  view_behaviors: {},
  ...more,
});
export const [cart, received, arrived] = [
  orderAt(0, 'open'),
  orderAt(1, 'received'),
  orderAt(2, 'preparing', { arrived_timestamp: 1 }),
];
export const cancelled = orderAt(3, 'cancelled');

export const GONE = new Refusal(404, 'order_not_found', 'No such order.');
export const isShown = (snapshot: SnapshotFrom<typeof trackerMachine>) => snapshot.context.order !== undefined;

export default defineSamples({
  machine: trackerMachine,
  inputs: [key, { ...key, order: received }],
  events: [
    ...[received, arrived, cancelled].map((order) => ({ type: 'stream.delivered', order })),
    { type: 'order.claimed', order: arrived },
    ...['stream.pinged', 'stream.lost', 'page.hidden', 'page.shown', 'load.retried', 'arrival.announced'].map(
      (type) => ({ type }),
    ),
    ...['cancel.requested', 'cancel.confirmed', 'cancel.dismissed'].map((type) => ({ type })),
  ],
  ports: {
    fetchOrder: (_, snapshot) =>
      isShown(snapshot)
        ? { done: [arrived], error: [noReply(), GONE] }
        : {
            done: [cart, received],
            error: [noReply(), ...[403, 404, 409].map((status) => new Refusal(status, 'no', 'No.'))],
          },
    announceArrival: { done: [arrived], error: [noReply()] },
    cancelOrder: { done: [cancelled], error: [new Refusal(409, 'too_late', 'Too late.')] },
  },
  key: ({ order, refusal }) => [order?.version, Boolean(refusal)],
});
