import type { Handoff } from '../../domain/ordering/order-basics.ts';
import type { IconName } from '../../ui/icon.tsx';

export const HANDOFF_ICONS: Record<Handoff, IconName> = { takeout: 'bag', curbside: 'car', delivery: 'truck' };
