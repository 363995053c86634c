import ipaddr from 'ipaddr.js';

/** The caller that an address stands for: one household has a whole /64 of IPv6 addresses to choose from. */
export function networkOf(ip: string): string {
  // A proxy may forward any text. Four numbers need no parsing, and every request comes this way.
  if (!ip.includes(':') || !ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

export function isLoopback(host: string): boolean {
  return /^(127\.\d+\.\d+\.\d+|localhost|::1|\[::1\])$/.test(host);
}
