import { destination, pino, type Logger } from 'pino';

const BACKLOG_BYTES = 8 * 1024 * 1024;
// Each write goes through another thread, which costs more than the line did.
const BATCH_BYTES = 8 * 1024;
const BATCH_MS = 100;

// A driver's error carries the row or the message that it failed on, and so tokens and contact details.
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, code: (error as { code?: unknown }).code, message: error.message, stack: error.stack };
}

/** JSON lines on standard output. A slow reader or a full disk costs lines of the log, and never an order. */
export function createLog(level: string): Logger {
  const output = destination({
    sync: false,
    minLength: BATCH_BYTES,
    periodicFlush: BATCH_MS,
    maxLength: BACKLOG_BYTES,
  });
  output.on('error', () => undefined);
  return pino({ level, serializers: { err: describeError } }, output);
}
