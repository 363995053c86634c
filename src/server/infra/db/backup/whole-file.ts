import { once } from 'node:events';
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';

/** A thread's whole program. */
const FLUSHER = `
  const { fdatasyncSync } = require('node:fs');
  const { parentPort, workerData: handle } = require('node:worker_threads');
  const timer = setInterval(fdatasyncSync, 20, handle);
  parentPort.once('message', () => clearInterval(timer));
`;

function flush(path: string): void {
  const handle = openSync(path, 'r');
  fsyncSync(handle);
  closeSync(handle);
}

/**
 * Flushes the file again and again while `write` holds this thread. Left to the end, gigabytes would go to the disk at
 * once, and a running server's commits would wait behind them.
 */
export async function flushWhile(file: string, write: () => void): Promise<void> {
  const handle = openSync(file, 'r+');
  try {
    const flusher = new Worker(FLUSHER, { eval: true, workerData: handle, execArgv: [] });
    await once(flusher, 'online');
    try {
      write();
    } finally {
      flusher.postMessage('stop');
      // A flush that failed is thrown here. The system would not report it again.
      await once(flusher, 'exit');
    }
  } finally {
    closeSync(handle);
  }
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
