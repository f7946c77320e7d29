import { webcrypto } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import type { TokenClaims } from '@/contract/authorization';
import type { Core } from '../services';
import type { Caller } from './caller';

export interface AccessTokens {
  issue: (caller: Caller) => Promise<string>;
  /** The login of a token that is ours and has not expired. */
  loginIdOf: (token: string) => Promise<string | undefined>;
}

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
      try {
        const options = { algorithms: ['HS256'], currentDate: now() };
        return (await jwtVerify<TokenClaims>(token, key, options)).payload.sid;
      } catch {
        return undefined;
      }
    },
  };
}
