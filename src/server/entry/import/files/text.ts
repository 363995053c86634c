import { isUtf8 } from 'node:buffer';
import { BadFile } from '../report.ts';

function encodingOf(bytes: Buffer): string {
  const [first, second, , fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (second === 0 && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Text as editors and spreadsheets save it, with plain line ends. */
export function decodeText(bytes: Buffer): string {
  // Some releases of Node read windows-1252 as Latin-1 unless they are streaming.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  if (text.includes('\0')) throw new BadFile('This is not a text file. Save it as XLSX, CSV or JSON.');
  // Old Windows programs end a file with Ctrl-Z.
  const plain = (text.endsWith('\x1a') ? text.slice(0, -1) : text)
    .replace(/^(\ufeff|ï»¿)/, '')
    .replace(/\r\r?\n|\r/g, '\n');
  // Text copied from a chat or a README comes in a code fence.
  return plain.startsWith('```') ? plain.trimEnd().replace(/^```\w*|```$/g, '') : plain;
}
