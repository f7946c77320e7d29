import * as v from 'valibot';
import { TokenClaimsSchema, type TokenClaims } from '@/core/contract/authorization';
import type { Login } from '@/device/db/rows';

const REFRESH_MARGIN_MS = 60_000;
const DAY_MS = 86_400_000;

/** Reads a token without checking its signature: only the server trusts what it says. */
export function readClaims(token: string): TokenClaims {
  const [, payload = ''] = token.split('.');
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  return v.parse(TokenClaimsSchema, JSON.parse(new TextDecoder().decode(bytes)));
}

/** Compares the token's lifetime with the time since it came, so a wrong clock does not matter. */
export function needsRefresh({ claims, receivedAt }: Login, now: Date): boolean {
  const lifetimeMs = (claims.exp - claims.iat) * 1000;
  return lifetimeMs - (now.getTime() - receivedAt) < REFRESH_MARGIN_MS;
}

/** When the device locks, unless it reaches the server before. */
export const contactDeadline = ({ receivedAt, offlineDays }: Login): Date =>
  new Date(receivedAt + offlineDays * DAY_MS);

export type LoginStatus = 'active' | 'mustChangePassword' | 'ended' | 'outOfContact';

export function statusOf(login: Login, now: Date): LoginStatus {
  if (login.ended) return 'ended';
  if (now > contactDeadline(login)) return 'outOfContact';
  return login.claims.mustResetPassword ? 'mustChangePassword' : 'active';
}
