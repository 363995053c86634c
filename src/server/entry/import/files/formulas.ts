/** Text that a spreadsheet would run, with any apostrophes that already guard it. */
const FORMULA = /^['\s]*[=+\-@＝＋－＠]/;

/** An apostrophe keeps a cell text. */
export function guardCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** Undoes `guardCell`, and the `="02108"` by which other programs keep a zero. */
export function unguardCell(text: string): string {
  if (text.startsWith("'") && FORMULA.test(text)) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}
