/** Where to go after a login. Anyone can write `next`, so only a path of this app is followed. */
export function returnAddress(next: string | undefined): string {
  const isOwnPath = next !== undefined && /^\/(?!\/)[^\\\s]*$/.test(next);
  return isOwnPath && !/^\/auth\b/.test(next) ? next : '/';
}
