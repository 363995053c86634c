/** A generated class name (see vite.config.js), or any of the map library's. */
const CLASS_NAME = /(?<=\.)(fc(?!-hidden)[\w-]{6}|leaflet-)/g;

function* topLevelRules(sheet: string): Generator<string> {
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of sheet.matchAll(/"[^"]*"|[{}]/g)) {
    if (token === '{') depth++;
    if (token === '}' && --depth === 0) yield sheet.slice(start, (start = index + 1));
  }
}

/** The sheet, in its order, without the rules whose classes that code never names. */
export function usedStyles(sheet: string, code: string): string {
  const isUsed = (rule: string) => rule.match(CLASS_NAME)?.some((name) => code.includes(name)) ?? true;
  return [...topLevelRules(sheet)].filter(isUsed).join('');
}
