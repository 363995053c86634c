/** `1 store`, `1,200 stores`. For nouns whose plural adds an s. */
export function countOf(count: number, noun: string): string {
  // A page's first number in a locale's format costs a phone a tenth of a second.
  const digits = /^\d{1,3}$/.test(String(count)) ? count : count.toLocaleString('en-US');
  return `${digits} ${noun}${count === 1 ? '' : 's'}`;
}
