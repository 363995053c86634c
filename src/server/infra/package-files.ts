import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, 'openapi', 'order.yaml'))) return folder;
  if (dirname(folder) === folder) throw new Error('The installation is incomplete: openapi/order.yaml is missing.');
  return findPackageRoot(dirname(folder));
}

const packageRoot = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with Forecourt, whether this code runs from source or from a build. */
export function packageFile(...path: string[]): string {
  return join(packageRoot, ...path);
}
