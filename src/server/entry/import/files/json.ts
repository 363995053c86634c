import { LIMITS } from '../limits.ts';
import { BadFile } from '../report.ts';
import { isObject, quoted } from '../values/reader.ts';
import { requireSize, type Sheet, type Source } from './source.ts';

const lineAt = (text: string, position: number) => text.slice(0, position).split('\n').length;

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/**
 * Checks what `JSON.parse` lets by: deep nesting, and a key given twice. Comments and trailing commas become spaces,
 * so that positions stay true.
 */
function strictText(text: string): string {
  const open: Set<string>[] = [];
  const blanks: [start: number, end: number][] = [];
  let [lastString, comma, values] = ['', -1, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character <= ' ') continue;
    if (text.startsWith('//', at) || text.startsWith('/*', at)) {
      const closer = text[at + 1] === '/' ? '\n' : '*/';
      const found = text.indexOf(closer, at + 2);
      const end = found < 0 ? text.length : found + closer.length;
      blanks.push([at, end]);
      at = end - 1;
      continue;
    }
    if (character === '"') lastString = text.slice(at + 1, (at = endOfString(text, at)));
    else if (character === '{' || character === '[') open.push(new Set());
    else if (character === '}' || character === ']') {
      open.pop();
      if (comma >= 0) blanks.push([comma, comma + 1]);
    } else if (character === ':' && open.at(-1)?.size === open.at(-1)?.add(lastString).size && open.length > 0) {
      throw new BadFile(`Line ${lineAt(text, at)} gives the key ${quoted(lastString)} a second time.`);
    }
    comma = character === ',' ? at : -1;
    if (comma >= 0) requireSize({ cells: ++values });
    if (open.length > LIMITS.jsonDepth)
      throw new BadFile(`The JSON is nested deeper than the limit of ${LIMITS.jsonDepth}.`);
  }
  let kept = 0;
  const parts = blanks
    .sort(([a], [b]) => a - b)
    .map(([start, end]) => text.slice(kept, start) + text.slice(start, (kept = end)).replace(/[^\n]/g, ' '));
  return parts.join('') + text.slice(kept);
}

function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as SyntaxError).message.replace(/\p{Cc}/gu, ' ');
    const position = /position (\d+)/.exec(reason)?.[1];
    throw new BadFile(
      `The JSON is not valid${position ? ` at line ${lineAt(text, Number(position))}` : ''}: ${reason}`,
    );
  }
}

/** One object a line. */
function parseLines(text: string): unknown {
  const lines = text.split('\n').map((line) => line.trim());
  const records = lines.filter(Boolean);
  const isLines = records.length > 1 && records.every((line) => line.startsWith('{') && line.endsWith('}'));
  return parseValue(isLines ? `[${text.trimEnd().replace(/\}(?=[^\S\n]*\n)/g, '},')}]` : text);
}

/** A workbook as SheetJS writes it out: `{sheets: {Items: [{heading: cell}]}}`. */
function sheetsIn(json: unknown): Sheet[] | undefined {
  if (!isObject(json) || !isObject(json.sheets)) return undefined;
  const textOf = (cell: unknown) => (typeof cell === 'object' || cell === undefined ? '' : String(cell).trim());
  return Object.entries(json.sheets).map(([name, given]) => {
    const records = Array.isArray(given) ? given.filter(isObject) : [];
    const headings = [...new Set(records.flatMap(Object.keys))];
    requireSize({ rows: records.length, columns: headings.length, cells: records.length * headings.length });
    const table = [headings, ...records.map((record) => headings.map((heading) => textOf(record[heading])))];
    return {
      name,
      rows: table.map((cells, index) => ({ number: index + 1, cells })).filter(({ cells }) => cells.some(Boolean)),
    };
  });
}

export function readJson(text: string): Source {
  const json = parseLines(strictText(text));
  const sheets = sheetsIn(json);
  return sheets ? { sheets } : { json };
}
