import type { Generated } from 'kysely';
import type { NoticeType } from '@/core/contract/my-salon';
import type { Letterhead } from '@/core/contract/user';
import type { Flag } from './values';

export interface SalonTables {
  /** Devices know a salon by its uid, since ids repeat after a restore from backup. */
  salons: { id: Generated<number>; uid: string; changeSeq: Generated<number> };
  /** `brought` holds while that salon's records are in the account's present one. */
  formerSalons: { accountId: number; uid: string; brought: Flag };
  /** A salon has a row once an owner has saved one. */
  letterheads: Letterhead & { salonId: number };
  /** The salons whose owner lets the brand count their consenting clients. */
  sharingSalons: { salonId: number };
  /** A join that waits for someone's agreement. */
  joinRequests: {
    id: Generated<number>;
    /** Rises when the people change, so that nobody agrees to more than the screen showed. */
    version: Generated<number>;
    salonId: number;
    /** Of whoever would join. An invited address may have no account yet. */
    email: string;
    askedBy: string;
    /** The owner who invited the address. Null if the back office asked. */
    inviterId: number | null;
    /** The owner who agreed to this very account. */
    approverId: number | null;
    /** Whether the one who would join has agreed. */
    isAccepted: Generated<Flag>;
    createdAt: string;
  };
  /** What a member is told of a change. Subject and actor are e-mail addresses. */
  salonNotices: {
    id: Generated<number>;
    accountId: number;
    type: NoticeType;
    subject: string;
    actor: string;
    isRead: Generated<Flag>;
    createdAt: string;
  };
}
