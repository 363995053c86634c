import { LoginLink } from '../../features/account/login-link.tsx';
import type { Island } from '../island.ts';

export const island: Island = { View: LoginLink };
