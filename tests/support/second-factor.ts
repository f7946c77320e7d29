import { URI } from 'otpauth';
import { confirmSecondFactor, startSecondFactor } from '@/core/contract/second-factor';
import type { TestServer, TestUser } from './server';

/** Turns a second factor on. `nextCode` moves the server's clock to a code that is still unused. */
export async function enrol(server: TestServer, user: TestUser, endsOtherLogins?: boolean) {
  const { uri } = await user.call(startSecondFactor);
  const app = URI.parse(uri);
  const codeAt = (offsetMs = 0) =>
    app.generate({ timestamp: server.services.now().getTime() + offsetMs });
  const firstCode = codeAt();
  const body = { code: firstCode, endsOtherLogins };
  const { recoveryCodes } = await user.call(confirmSecondFactor, { body });
  function nextCode() {
    server.advanceClock(30_000);
    return codeAt();
  }
  return { secret: app.secret.base32, firstCode, recoveryCodes, codeAt, nextCode };
}
