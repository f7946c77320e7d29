export const ROLES = ['ADMIN', 'LOCAL_ADMIN', 'CONTENT_EDITOR', 'APP_USER'] as const;
export type Role = (typeof ROLES)[number];

export const ADMINS: readonly Role[] = ['ADMIN'];
export const BACK_OFFICE: readonly Role[] = ['ADMIN', 'LOCAL_ADMIN'];
export const CONSULTANTS = ['APP_USER', 'CONTENT_EDITOR'] as const;

/** Reads a token's `authorities` claim. Unknown authorities are ignored. */
export function parseAuthorities(authorities: string): Role[] {
  const granted = authorities.split(' ');
  return ROLES.filter((role) => granted.includes(role));
}

export function hasAnyRole(held: readonly Role[], wanted: readonly Role[]): boolean {
  return held.some((role) => wanted.includes(role));
}
