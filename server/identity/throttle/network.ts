import ipaddr from 'ipaddr.js';

/** What counts as one sender. With IPv6 that is a /64, since any household owns a whole one. */
export function networkOf(address: string): string {
  // Some proxies add the port, which differs with each connection.
  const host = address.replace(/^(?:\[(.+)\]|(.+\.\d+)):\d+$/, '$1$2');
  if (!ipaddr.isValid(host)) return address;
  const parsed = ipaddr.process(host);
  if (parsed.kind() === 'ipv4') return parsed.toString();
  return parsed.toNormalizedString().split(':', 4).join(':');
}
