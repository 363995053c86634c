import { LoginLink } from '../../features/account/login-link.tsx';
import { Header } from '../../features/header/header.tsx';
import type { Island } from '../island.ts';

export const island: Island = { View: () => <Header account={<LoginLink />} /> };
