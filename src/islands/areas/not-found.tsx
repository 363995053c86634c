import type { Island } from '../island.ts';
import { NotFound } from '../not-found.tsx';

export const island: Island = { View: NotFound };
