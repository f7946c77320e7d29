import { webcrypto } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import type { TokenClaims } from '@/core/contract/authorization';
import type { Core } from '../services';
import type { Caller } from './caller';

export interface AccessTokens {
  issue: (caller: Caller) => Promise<string>;
  /** The login of a token that is ours and has not expired. */
  loginIdOf: (token: string) => Promise<string | undefined>;
}

const MAX_CACHED_TOKENS = 5000;

const toSeconds = (time: Date): number => Math.floor(time.getTime() / 1000);

/** The key lives in the database, so that every server of an installation takes the same tokens. */
export async function loadAccessTokens({ db, settings, now }: Core): Promise<AccessTokens> {
  const state = await db.selectFrom('serverState').select('signingKey').executeTakeFirstOrThrow();
  const key = await webcrypto.subtle.importKey(
    'raw',
    Buffer.from(state.signingKey, 'base64url'),
    { name: 'HMAC', hash: 'SHA-256' },
    false,
    ['sign', 'verify'],
  );

  // A tablet sends the same token for a quarter of an hour, and its signature needs checking once.
  const verified = new LRUCache<string, Pick<TokenClaims, 'sid' | 'exp'>>({
    max: MAX_CACHED_TOKENS,
  });

  async function verify(token: string): Promise<Pick<TokenClaims, 'sid' | 'exp'>> {
    const options = { algorithms: ['HS256'], currentDate: now() };
    const { sid, exp } = (await jwtVerify<TokenClaims>(token, key, options)).payload;
    verified.set(token, { sid, exp });
    return { sid, exp };
  }

  return {
    issue(caller) {
      const issuedAt = toSeconds(now());
      const claims: TokenClaims = {
        sub: caller.email,
        uid: caller.uid,
        sid: caller.loginId,
        authorities: caller.role,
        preferredLanguage: caller.preferredLocale,
        fallbackLocale: caller.fallbackLocale,
        mustResetPassword: Boolean(caller.mustResetPassword),
        iat: issuedAt,
        exp: issuedAt + settings.accessTokenSeconds,
        auth_time: toSeconds(new Date(caller.loggedInAt)),
      };
      return new SignJWT(claims).setProtectedHeader({ alg: 'HS256', typ: 'JWT' }).sign(key);
    },

    async loginIdOf(token) {
      const claims = verified.get(token) ?? (await verify(token).catch(() => undefined));
      return claims && toSeconds(now()) < claims.exp ? claims.sid : undefined;
    },
  };
}
