/** The caller that an address stands for: one household has a whole /64 of IPv6 addresses to choose from. */
export function networkOf(ip: string): string {
  if (ip.includes('.')) return ip.replace(/^::ffff:/i, '');
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail]
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}
