import { parse, printParseErrorCode, stripComments, visit, type JSONVisitor } from 'jsonc-parser';
import { LIMITS } from '../limits.ts';
import { BadFile } from '../report.ts';
import { isObject, quoted } from '../values/reader.ts';
import { requireSize, type Sheet, type Source } from './source.ts';

const LENIENT = { allowTrailingComma: true };

/** Refuses bad syntax, and what a parser lets by: deep nesting, too many values, and a key given twice. */
function requireSoundJson(text: string): void {
  const openKeys: Set<string>[] = [];
  let values = 0;
  function open(): void {
    if (openKeys.push(new Set()) <= LIMITS.jsonDepth) return;
    throw new BadFile(`The JSON is nested deeper than the limit of ${LIMITS.jsonDepth}.`);
  }
  const visitor: JSONVisitor = {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: () => openKeys.pop(),
    onArrayEnd: () => openKeys.pop(),
    onSeparator: (mark) => mark === ',' && requireSize({ cells: ++values }),
    onObjectProperty(key, _offset, _length, line) {
      if (openKeys.at(-1)?.has(key)) throw new BadFile(`Line ${line + 1} gives the key ${quoted(key)} a second time.`);
      openKeys.at(-1)?.add(key);
    },
    onError(code, offset, length, line) {
      const reason = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ');
      const place = length > 0 ? quoted(text.slice(offset, offset + length)) : 'the end of the file';
      throw new BadFile(`The JSON is not valid at line ${line + 1}: ${reason.toLowerCase()} at ${place}.`);
    },
  };
  visit(text, visitor, LENIENT);
}

/** JSON Lines, with one object a line, as an array on the same lines. Any other text as it is. */
function joinLines(text: string): string {
  if (text.trimStart().startsWith('[')) return text;
  const lines = stripComments(text)
    .split('\n')
    .map((line) => line.trim());
  const records = lines.filter(Boolean);
  const isLines = records.length > 1 && records.every((line) => line.startsWith('{') && line.endsWith('}'));
  return isLines ? `[${lines.map((line) => line && `${line},`).join('\n')}]` : text;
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

export function readJson(given: string): Source {
  const text = joinLines(given);
  requireSoundJson(text);
  const json: unknown = parse(text, [], LENIENT);
  const sheets = sheetsIn(json);
  return sheets ? { sheets } : { json };
}
