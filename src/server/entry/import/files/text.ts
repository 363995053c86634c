import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BadFile } from '../report.ts';

/** For a file without a byte order mark. In UTF-16, every other byte of a heading is zero. */
function unmarkedEncoding(bytes: Buffer): string {
  if (bytes[0] === 0) return 'utf-16be';
  if (bytes[1] === 0) return 'utf-16le';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Text as editors and spreadsheets save it, with plain line ends. */
export function decodeText(bytes: Buffer): string {
  const text = legacyHookDecode(bytes, unmarkedEncoding(bytes));
  if (text.includes('\0')) throw new BadFile('This is not a text file. Save it as XLSX, CSV or JSON.');
  // Old Windows programs end a file with Ctrl-Z, and one that is saved twice may keep its first mark.
  const plain = (text.endsWith('\x1a') ? text.slice(0, -1) : text)
    .replace(/^(\ufeff|ï»¿)/, '')
    .replace(/\r\r?\n|\r/g, '\n');
  // Text copied from a chat or a README comes in a code fence.
  return plain.startsWith('```') ? plain.trimEnd().replace(/^```\w*|```$/g, '') : plain;
}
