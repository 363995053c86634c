// Backups of either database: to one file, or as dated copies in a folder.
import { lstatSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { targetOfUnfinished, writeWhole } from './whole-file.ts';

/** How one database is copied. Each step throws with the cause. */
export interface Copier {
  extension: string;
  /** Fills an empty file with one moment of the database, while others write to it. */
  copyTo(file: string): void | Promise<void>;
  /** Looks only at what kind of file it is. */
  requireBackup(file: string): void | Promise<void>;
  /** Reads all of it. */
  requireSound(file: string): void | Promise<void>;
  /** Only where there is no database yet. */
  restore(file: string): Promise<void>;
}

/** No running backup leaves its file alone for so long. */
const ABANDONED_MS = 6 * 3_600_000;

export async function backUp(copier: Copier, file: string, stop: AbortSignal): Promise<void> {
  // An earlier backup is replaced; a live database or somebody's other file is not.
  if (statSync(file, { throwIfNoEntry: false })?.size) await copier.requireBackup(file);
  await writeWhole(file, stop, async (unfinished) => {
    await copier.copyTo(unfinished);
    await copier.requireBackup(unfinished);
    await copier.requireSound(unfinished);
  });
}

const datedName = ({ extension }: Copier): string =>
  `forecourt-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}Z.${extension}`;

const isDatedName = ({ extension }: Copier, name = ''): boolean =>
  /^forecourt-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\dZ\.(\w+)$/.exec(name)?.[1] === extension;

/** The newest first. */
function filesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })) return [];
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ name }) => name).sort((a, b) => (a < b ? 1 : -1));
}

/** What a killed run left would otherwise fill the disk. */
function removeAbandoned(copier: Copier, folder: string): void {
  for (const name of filesIn(folder)) {
    if (!isDatedName(copier, targetOfUnfinished(name))) continue;
    if (Date.now() - lstatSync(join(folder, name)).mtimeMs > ABANDONED_MS) rmSync(join(folder, name));
  }
}

/** Adds a dated copy, and only then removes the oldest beyond `keep`. Answers their paths. */
export async function backUpInto(
  copier: Copier,
  { folder, keep = Infinity }: { folder: string; keep?: number },
  stop: AbortSignal,
): Promise<{ added: string; removed: string[] }> {
  const added = datedName(copier);
  removeAbandoned(copier, folder);
  await backUp(copier, join(folder, added), stop);
  // The new one stays, also where the clock was once ahead.
  const earlier = filesIn(folder).filter((name) => name !== added && isDatedName(copier, name));
  const removed = earlier.slice(keep - 1).map((name) => join(folder, name));
  for (const file of removed) rmSync(file, { force: true });
  return { added: join(folder, added), removed };
}
