import type { Services } from '../services.ts';

export async function prepareDemoStaff(_services: Services) {
  return { email: '', password: '' };
}
