import type { EventFrom, SnapshotFrom } from 'xstate';
import type { orderBasicsMachine } from '../../../machines/order-basics.ts';
import type { Store } from '../../domain/generated/order-api.ts';

export interface BasicsProps {
  store: Store;
  snapshot: SnapshotFrom<typeof orderBasicsMachine>;
  send: (event: EventFrom<typeof orderBasicsMachine>) => void;
}
