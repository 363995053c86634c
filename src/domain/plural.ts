/** `1 store`, `1,200 stores`. For nouns whose plural adds an s. */
export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
