import type { EventFrom, SnapshotFrom } from 'xstate';
import type { orderBasicsMachine } from '../../../machines/order-basics.ts';
import type { Store } from '../../domain/generated/order-api.ts';

export interface BasicsProps {
  store: Store;
  snapshot: SnapshotFrom<typeof orderBasicsMachine>;
  send: (event: EventFrom<typeof orderBasicsMachine>) => void;
}

/** A `ref` for what appears at the end of the dialog, which on a short screen is out of sight. */
export const reveal = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });
