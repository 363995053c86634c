import { MegaMenu } from '../../features/header/mega-menu.tsx';
import type { Island } from '../island.ts';

export const island: Island = { View: ({ storeId }) => <MegaMenu storeId={storeId} /> };
