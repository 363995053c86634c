import { readUpTo } from '../files/read-source.ts';
import { LIMITS } from '../limits.ts';
import { BadFile } from '../report.ts';
import { quoted } from '../values/reader.ts';

const TIMEOUT_MS = 30_000;

export async function downloadPhoto(url: string): Promise<Buffer> {
  try {
    const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (ok && body) return await readUpTo(LIMITS.photoBytes, body as unknown as AsyncIterable<Uint8Array>);
    await body?.cancel();
    throw new BadFile(`${quoted(url)} answered with status ${status}.`);
  } catch (error) {
    if (error instanceof BadFile) throw error;
    const { message } = (error as Error).cause instanceof Error ? ((error as Error).cause as Error) : (error as Error);
    throw new BadFile(`${quoted(url)} could not be fetched: ${message}.`);
  }
}
