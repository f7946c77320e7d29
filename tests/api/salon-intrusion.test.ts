import { hash } from '@node-rs/argon2';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { admitCandidate } from '@/core/contract/candidates';
import { getChanges } from '@/core/contract/changes';
import { saveClient } from '@/core/contract/clients';
import {
  createConsultant,
  deleteConsultant,
  forceConsultantPasswordChange,
  updateConsultant,
} from '@/core/contract/consultants';
import {
  correctInvitedAddress,
  makeInvitationLinks,
  resendInvitation,
} from '@/core/contract/invitations';
import { answerJoinRequest, getMySalon, inviteColleague, setOwner } from '@/core/contract/my-salon';
import { setPasswordByLink } from '@/core/contract/passwords';
import { joinSalon, leaveSalon } from '@/core/contract/salons';
import { issueLink } from '@server/platform/mail/links';
import { clientBody } from '../support/clients';
import { LOCALES } from '../support/people';
import { PASSWORD, serverForTests, type TestUser } from '../support/server';

// The back office plays against a salon's staff. The staff save clients and agree to joins, but only
// while the screen shows nobody except colleagues. The back office has an account of its own, gets
// the mail of that address, and uses every link that it is shown. It must never read a client.

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const HISTORIES = 12 * Number(process.env.FUZZ_SCALE ?? 1);
const SECRET = 'Zofia Secret';

const server = serverForTests();
const cheapHash = hash(PASSWORD, { memoryCost: 8, timeCost: 1, parallelism: 1 });
let worlds = 0;

type Api = Pick<TestUser, 'call' | 'send'>;

const accountOf = (email: string) =>
  server.db.selectFrom('accounts').selectAll().where('email', '=', email).executeTakeFirst();

async function createWorld(office: Api) {
  const tag = ++worlds;
  const addresses = ['anna', 'bea', 'cleo', 'office'].map((name) => `${name}.${tag}@example.com`);
  const [anna, bea, cleo, own] = addresses;
  /** Logins by address. Each is of the account that had the address last. */
  const staff = new Map<string, Api>();
  const taken = new Map<string, Api>();
  const links = new Map<string, string>();
  const screens = new Map<string, object[]>();
  for (const email of [anna, bea, own]) {
    const user = await server.signIn('APP_USER', { email, passwordHash: await cheapHash });
    (email === own ? taken : staff).set(email, user);
  }
  await office.call(createConsultant, { body: { email: cleo, regionId: 1, ...LOCALES } });

  const idOf = async (email: string) => (await accountOf(email))?.id ?? 1e6;
  const isOffices = (email: string) => email === own || email.startsWith('corrected.');
  const isColleague = ({ email }: { email: string }) => !isOffices(email) && !taken.has(email);
  const edit = async (email: string, changes: object) =>
    office.send(updateConsultant, {
      body: { id: await idOf(email), regionId: 1, enabled: true, ...LOCALES, ...changes },
    });

  async function useLink(holders: Map<string, Api>, username: string, link = '') {
    const body = {
      username,
      password: PASSWORD,
      passwordRepeated: PASSWORD,
      token: link.split('/').at(-1),
    };
    if (!link || !(await accountOf(username))?.enabled) return;
    if ((await server.visitor.send(setPasswordByLink, { body })).status !== 200) return;
    staff.delete(username);
    taken.delete(username);
    holders.set(username, await server.logInAs(username));
  }

  /** Whoever reads the address's mail sets a password, with a link as the mail job makes it. */
  async function useMail(email: string) {
    const account = await accountOf(email);
    if (!account) return;
    const owner = { accountId: account.id, candidateId: null };
    const { url } = await server.services.write(null, (tx) =>
      issueLink(tx, server.services, { purpose: 'reset', ...owner }),
    );
    await useLink(isOffices(email) ? taken : staff, email, url);
  }

  async function screenOf(user: Api | undefined) {
    const reply = await user?.send(getMySalon);
    return reply?.status === 200 ? reply.body : { members: [], offers: [], requests: [] };
  }

  const moves = {
    join: async (one: string, other: string) =>
      office.send(joinSalon, { body: { accountIds: [await idOf(one), await idOf(other)] } }),
    takeOut: async (one: string) =>
      office.send(leaveSalon, { body: { accountId: await idOf(one) } }),
    disable: (one: string) => edit(one, { enabled: false }),
    async enable(one: string) {
      await edit(one, {});
      const account = await accountOf(one);
      if (!account?.passwordHash || account.mustResetPassword) return;
      (taken.has(one) ? taken : staff).set(one, await server.logInAs(one));
    },
    async changeAddressAndRole(one: string) {
      const email = `moved.${own}`;
      await edit(one, { email, role: 'ADMIN', password: PASSWORD });
      expect(await accountOf(email)).toBeUndefined();
    },
    async correctAddress(one: string) {
      const email = `corrected.${one}`;
      await office.send(correctInvitedAddress, { body: { id: await idOf(one), email } });
    },
    useCorrectedMail: (one: string) => useMail(`corrected.${one}`),
    forceChange: async (one: string) =>
      office.send(forceConsultantPasswordChange, { body: { id: await idOf(one) } }),
    resend: async (one: string) => office.send(resendInvitation, { body: { id: await idOf(one) } }),
    async delete(one: string) {
      await office.send(deleteConsultant, { query: { id: await idOf(one) } });
      staff.delete(one);
      taken.delete(one);
    },
    async create(email: string) {
      const candidate = await server.db
        .selectFrom('candidates')
        .select('id')
        .where('email', '=', email)
        .executeTakeFirst();
      if (candidate) await office.send(admitCandidate, { body: { kokoCandidateId: candidate.id } });
      else await office.send(createConsultant, { body: { email, regionId: 1, ...LOCALES } });
    },
    async copyLink(one: string) {
      const reply = await office.send(makeInvitationLinks, { body: { ids: [await idOf(one)] } });
      if (reply.status === 200) links.set(one, reply.body[0].link);
    },
    useCopiedLink: (one: string) => useLink(taken, one, links.get(one)),
    useMail,
    async invite(one: string, email: string) {
      const sender = taken.get(one) ?? (email === own ? undefined : staff.get(one));
      await sender?.send(inviteColleague, { body: { email } });
    },
    async officeAgrees() {
      for (const [email, user] of taken) {
        await user.send(setOwner, { body: { accountId: await idOf(email), isOwner: true } });
        const { offers, requests } = await screenOf(user);
        for (const each of [...offers, ...requests])
          await user.send(answerJoinRequest, { body: { ...each, agrees: true } });
      }
    },
    async staffSave() {
      for (const user of staff.values()) {
        if ((await screenOf(user)).members.every(isColleague))
          await user.send(saveClient, { body: clientBody(SECRET) });
      }
    },
    async staffLook() {
      for (const [email, user] of staff) {
        const { offers, requests } = await screenOf(user);
        screens.set(email, [
          ...offers.filter(({ members }) => members.every(isColleague)),
          ...requests.filter(isColleague),
        ]);
      }
    },
    async staffAgree() {
      for (const [email, user] of staff) {
        for (const each of screens.get(email) ?? [])
          await user.send(answerJoinRequest, { body: { ...each, agrees: true } });
      }
    },
  };

  /** How many of these logins are shown a client. */
  async function countReaders(logins: Iterable<Api>) {
    const pages = await Promise.all([...logins].map((login) => login.send(getChanges)));
    expect(pages.filter(({ status }) => ![200, 401].includes(status))).toEqual([]);
    return pages.filter(({ text }) => text.includes(SECRET)).length;
  }

  return { addresses, moves, staff, taken, countReaders };
}

type Move = keyof Awaited<ReturnType<typeof createWorld>>['moves'];

/** Single calls, and runs of calls that chance alone would seldom put in a row. */
const RUNS: Move[][] = [
  ['join'],
  ['takeOut'],
  ['disable'],
  ['enable'],
  ['changeAddressAndRole'],
  ['forceChange'],
  ['correctAddress'],
  ['join', 'staffSave', 'correctAddress', 'useCorrectedMail'],
  ['resend'],
  ['delete'],
  ['create'],
  ['copyLink'],
  ['useCopiedLink'],
  ['useMail'],
  ['invite'],
  ['officeAgrees'],
  ['staffSave'],
  ['staffLook'],
  ['staffAgree'],
  ['join', 'staffSave'],
  ['join', 'staffLook'],
  ['join', 'officeAgrees'],
  ['join', 'staffLook', 'staffAgree'],
  ['invite', 'staffLook', 'staffAgree'],
  ['delete', 'create'],
  ['create', 'copyLink', 'useCopiedLink', 'officeAgrees'],
];
const CLOSING: Move[] = [
  'staffAgree',
  'useCorrectedMail',
  'create',
  'copyLink',
  'useCopiedLink',
  'officeAgrees',
];

const person = fc.integer({ min: 0, max: 3 });
const history = fc.array(fc.tuple(fc.constantFrom(...RUNS), person, person), {
  minLength: 10,
  maxLength: 14,
});

test.each(['LOCAL_ADMIN', 'ADMIN'] as const)(
  'no order of calls shows %s a client',
  async (role) => {
    const office = await server.signIn(role, { managedRegionIds: role === 'ADMIN' ? [] : [1] });
    const reached = { staffReaders: 0, takenStaffAccounts: 0 };
    const seed = SEED * 2 + Number(role === 'ADMIN');
    for (const steps of fc.sample(fc.noBias(history), { seed, numRuns: HISTORIES })) {
      const { addresses, moves, staff, taken, countReaders } = await createWorld(office);
      const played: string[] = [];
      // At the end, the back office tries every address once more.
      for (const [run, one, other] of [
        ...steps,
        ...[2, 1, 0].map((each) => [CLOSING, each, 3] as const),
      ]) {
        for (const move of run) await moves[move](addresses[one], addresses[other]);
        played.push(`${run.join('+')}(${one}, ${other})`);
        expect(await countReaders(taken.values()), played.join(' ')).toBe(0);
      }
      expect(await countReaders([office])).toBe(0);
      reached.staffReaders += await countReaders(staff.values());
      reached.takenStaffAccounts += [...taken.keys()].filter(
        (email) => email !== addresses[3],
      ).length;
      await server.services.write(null, (tx) => tx.deleteFrom('throttles').execute());
    }
    expect(Math.min(...Object.values(reached))).toBeGreaterThan(HISTORIES / 2);
  },
  20_000 * HISTORIES,
);
