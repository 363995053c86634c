import * as v from 'valibot';
import { resolveRedirect } from '../domain/accounts/login-redirect.ts';
import { storedRecord } from '../platform/storage.ts';
import type { Io } from './io.ts';

const pendingRedirect = storedRecord('auth-redirect', 1, v.string(), 'sessionStorage');

export function rememberRedirect(target: string): void {
  pendingRedirect.write(target);
}

/** Goes to the stored redirect, which is used once, or else to the profile. */
export function leaveLoginArea({ config, links, navigate }: Io): void {
  const target = resolveRedirect(pendingRedirect.read() ?? '', location.href, config.allowedOrigins);
  pendingRedirect.remove();
  // Back must not return to a page that would only send the member on again.
  if (target) location.replace(target);
  else navigate(links.auth('/profile'), { replace: true });
}
