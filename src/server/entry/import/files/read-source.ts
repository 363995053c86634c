import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { LIMITS, megabytes } from '../limits.ts';
import { BadFile } from '../report.ts';
import { readDelimited } from './delimited.ts';
import { readJson } from './json.ts';
import type { Source } from './source.ts';
import { decodeText } from './text.ts';

const SAVE_AS = 'Save it as XLSX, CSV or JSON.';

const OTHER_FORMATS: [start: string, what: string][] = [
  ['\xd0\xcf\x11\xe0', `This is an old .xls workbook, or one with a password. ${SAVE_AS}`],
  ['\x1f\x8b', 'This file is compressed. Unpack it first.'],
  ['%PDF', `This is a PDF. ${SAVE_AS}`],
];

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'The file may not be read.',
};

/** Stops at the limit, whatever the source says of its own size. */
export async function readUpTo(limit: number, chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

const tooLarge = (limit: number) => new BadFile(`The file is larger than the limit of ${megabytes(limit)}.`);

/** `-` is standard input. */
export async function readBytes(path: string, limit = LIMITS.fileBytes): Promise<Buffer> {
  try {
    if (path !== '-' && (await stat(path)).size > limit) throw tooLarge(limit);
    return await readUpTo(limit, path === '-' ? process.stdin : createReadStream(path));
  } catch (error) {
    const reason = FILE_ERRORS[(error as NodeJS.ErrnoException).code ?? ''];
    throw reason ? new BadFile(reason) : error;
  }
}

/** The format is told by the content, since a file's name is often wrong. */
export async function parseSource(bytes: Buffer): Promise<Source> {
  const start = bytes.toString('latin1', 0, 4);
  if (start === 'PK\x03\x04') return { sheets: await (await import('./workbook.ts')).readWorkbook(bytes) };
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (other) throw new BadFile(other[1]);

  const text = decodeText(bytes);
  const opening = text.trimStart().slice(0, 200);
  if (!opening) throw new BadFile('The file is empty.');
  if (/^<[?!a-z]/i.test(opening)) throw new BadFile(`This is HTML or XML. ${SAVE_AS}`);
  const isJson = /^(\{|\[\s*([[\]{"\d/]|null|$)|\/[/*])/.test(opening);
  return isJson ? readJson(text) : { sheets: [readDelimited(text)] };
}
