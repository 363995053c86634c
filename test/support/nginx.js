import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export const UNPACKED_NGINX = '.cache/nginx';

/** On PATH, else where Debian installs it, else where `npm test` unpacks it. */
export function findNginx() {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', `${UNPACKED_NGINX}/usr/sbin`];
  return folders.map((folder) => resolve(folder, 'nginx')).find((path) => existsSync(path));
}
