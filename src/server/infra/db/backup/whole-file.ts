import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

function flush(path: string): void {
  const handle = openSync(path, 'r');
  fsyncSync(handle);
  closeSync(handle);
}

/** The name of the file that an unfinished one was to become. */
export const targetOfUnfinished = (name: string): string | undefined => /^(.+)\.\d+\.part(-journal)?$/.exec(name)?.[1];

/** Has `write` fill a file that only its owner can read. It gets its name once it is whole and on disk. */
export async function writeWhole(
  target: string,
  stop: AbortSignal,
  write: (unfinished: string) => void | Promise<void>,
): Promise<void> {
  const unfinished = `${target}.${process.pid}.part`;
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  closeSync(openSync(unfinished, 'w', 0o600));
  try {
    await write(unfinished);
    flush(unfinished);
    // SQLite holds the process while it copies, so a signal is heard only now.
    await pause(10);
    stop.throwIfAborted();
    renameSync(unfinished, target);
    if (process.platform !== 'win32') flush(dirname(target));
  } finally {
    rmSync(unfinished, { force: true });
  }
}
