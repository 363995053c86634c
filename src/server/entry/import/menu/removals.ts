import type { ItemOverlay } from '../../../modules/catalog/records.ts';
import { BadFile, type Report } from '../report.ts';

const NAMES_IN_QUESTION = 10;

export interface RemovalOptions {
  dryRun?: boolean;
  /** Asks a person, where there is one to ask. */
  confirm?: (question: string) => Promise<boolean>;
}

export function leftOut<Item extends ItemOverlay>(before: Item[], after: ItemOverlay[]): Item[] {
  const kept = new Set(after.map(({ id }) => id));
  return before.filter(({ id }) => !kept.has(id));
}

/** Names what a replacement removes, and asks first if that is more than half. True if it asked. */
export async function settleRemovals(
  names: string[],
  total: number,
  what: string,
  report: Report,
  { dryRun, confirm }: RemovalOptions,
): Promise<boolean> {
  for (const name of names) report.warn(`These ${what} were removed. --update keeps what a file leaves out`, {}, name);
  if (!confirm || dryRun || names.length <= total / 2) return false;
  const shown = names.slice(0, NAMES_IN_QUESTION).join(', ') + (names.length > NAMES_IN_QUESTION ? ' and more' : '');
  if (await confirm(`This removes ${names.length} of the ${total} ${what}: ${shown}. Go on?`)) return true;
  throw new BadFile('Nothing was imported. --update changes only what the file has.');
}
