/**
 * Where the caret belongs once a typed number has been reformatted: after the same characters, leaving out any that
 * the format dropped. The sandbox's card frame is served this as text, so it refers to nothing outside itself.
 */
export function caretAfterFormat(typed: string, caret: number, formatted: string): number {
  if (caret === typed.length) return formatted.length;
  let place = 0;
  for (const character of typed.slice(0, caret)) {
    const found = formatted.indexOf(character, place);
    if (found >= 0 && !/\d/.test(formatted.slice(place, found))) place = found + 1;
  }
  return place;
}
