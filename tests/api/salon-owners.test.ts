import { beforeAll, describe, expect, test } from 'vitest';
import {
  inviteColleague,
  removeColleague,
  setOwner,
  updateLetterhead,
} from '@/core/contract/my-salon';
import { updatePdfData } from '@/core/contract/self-service';
import { getUser } from '@/core/contract/user';
import { salonOf } from '@/core/pdf/salon';
import { joinWithAgreement } from '../support/joins';
import { addClient, pair, recordCount, withClient } from '../support/salon-members';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

describe('owners', () => {
  test('alone run the salon, and one of them always stays', async () => {
    const { owner, member } = await pair(server, admin);
    const outsider = await server.signIn();
    const replies = [
      await member.send(inviteColleague, { body: { email: 'colleague@example.com' } }),
      await member.send(removeColleague, { body: { accountId: owner.id } }),
      await member.send(setOwner, { body: { accountId: member.id, isOwner: true } }),
      await member.send(updateLetterhead, { body: { companyName: 'Mine' } }),
      await outsider.send(removeColleague, { body: { accountId: member.id } }),
      await outsider.send(setOwner, { body: { accountId: member.id, isOwner: true } }),
      await owner.send(setOwner, { body: { accountId: owner.id, isOwner: false } }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 404, 404, 409]);
    await addClient(owner);
    await owner.call(setOwner, { body: { accountId: member.id, isOwner: true } });
    await member.call(removeColleague, { body: { accountId: owner.id } });
    expect([await recordCount(owner), await recordCount(member)]).toEqual([0, 1]);
  });

  test("set a letterhead that prints for all, in place of each one's own", async () => {
    const [owner, member] = [await withClient(server), await withClient(server)];
    await joinWithAgreement(admin, owner, member);
    await member.call(updatePdfData, {
      body: { companyName: 'Own', companyAddressLine1: 'Lane 1' },
    });
    const printed = async () => salonOf(await member.call(getUser));
    expect(await printed()).toMatchObject({ name: 'Own', address: ['Lane 1'] });
    const body = { companyName: 'Iris', companyAddressLine2: 'Square 2', version: 0 };
    await owner.call(updateLetterhead, { body });
    expect(await printed()).toMatchObject({ name: 'Iris', address: ['Square 2'] });
    expect((await owner.send(updateLetterhead, { body })).code).toBe('STALE');
    await owner.call(updateLetterhead, { body: { companyName: ' ' } });
    expect((await printed()).name).toBe('Own');
  });
});
