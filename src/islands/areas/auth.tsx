import type { Island } from '../island.ts';

const login = async () => (await import('../../features/account/login-screen.tsx')).LoginScreen;

export const island: Island = {
  routes: [
    { path: '/', load: login },
    { path: '/login', load: login },
    { path: '/forgot', load: async () => (await import('../../features/account/forgot-screen.tsx')).ForgotScreen },
    { path: '/confirm', load: async () => (await import('../../features/account/confirm-screen.tsx')).ConfirmScreen },
    { path: '/join', load: async () => (await import('../../features/account/join-screen.tsx')).JoinScreen },
    { path: '/profile', load: async () => (await import('../../features/account/profile-screen.tsx')).ProfileScreen },
    { path: '/contact', load: async () => (await import('../../features/account/contact-screen.tsx')).ContactScreen },
    { path: '/logout', load: async () => (await import('../../features/account/logout-screen.tsx')).LogoutScreen },
    { path: '/$', load: login },
  ],
};
