import { OrdersScreen } from '../../features/orders/orders-screen.tsx';
import type { Island } from '../island.ts';

export const island: Island = { View: OrdersScreen };
