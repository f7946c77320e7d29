import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { CountSchema, IdSchema, TimeSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, EmailSchema } from './fields';
import { JoinRequestSchema, MemberSchema } from './salons';
import { updatePdfData } from './self-service';
import { UserSchema } from './user';

const PATH = '/secured/api/salon';

const NoticeTypeSchema = v.picklist([
  'JOINED',
  'LEFT',
  'DECLINED',
  'HELD_BACK',
  'DELETED',
  'DISABLED',
  'ENABLED',
  'MADE_OWNER',
  'NO_LONGER_OWNER',
]);
export type NoticeType = v.InferOutput<typeof NoticeTypeSchema>;

const ColleagueSchema = v.object({
  ...MemberSchema.entries,
  isOwner: v.boolean(),
  status: v.picklist(['active', 'invited', 'disabled']),
  /** Only an owner is told this of others. */
  hasOutdatedDevice: v.boolean(),
});
export type Colleague = v.InferOutput<typeof ColleagueSchema>;

const OwnRequestSchema = v.object({
  ...JoinRequestSchema.entries,
  version: CountSchema,
  /** A password on the other side came from a link that an administrator saw. */
  wasLinkShown: v.boolean(),
});
export type OwnRequest = v.InferOutput<typeof OwnRequestSchema>;

export const getMySalon = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Read the caller's colleagues, the joins that wait, and the latest changes",
  access: ROLES,
  reply: v.object({
    members: v.array(ColleagueSchema),
    sharesStatistics: v.boolean(),
    /** Of others, to join the caller's salon. */
    requests: v.array(OwnRequestSchema),
    /** For the caller, to join another. */
    offers: v.array(
      v.object({
        ...OwnRequestSchema.entries,
        members: v.array(MemberSchema),
        sharesStatistics: v.boolean(),
      }),
    ),
    notices: v.array(
      v.object({
        id: IdSchema,
        type: NoticeTypeSchema,
        subject: v.string(),
        actor: v.string(),
        isRead: v.boolean(),
        createdAt: TimeSchema,
      }),
    ),
  }),
});
export type MySalon = v.InferOutput<typeof getMySalon.reply>;

export const updateLetterhead = endpoint({
  method: 'PUT',
  path: `${PATH}/letterhead`,
  summary: "As an owner, change the salon's name, address and logo. An absent logo stays",
  access: ROLES,
  body: updatePdfData.body,
  reply: UserSchema,
});

export const inviteColleague = endpoint({
  method: 'POST',
  path: `${PATH}/invitations`,
  summary: 'As an owner, invite an address. Without an account, it becomes a candidate',
  access: ROLES,
  body: v.object({ email: EmailSchema }),
  reply: DoneSchema,
});

export const answerJoinRequest = endpoint({
  method: 'POST',
  path: `${PATH}/requests/answer`,
  summary: 'Agree to a join or end it, as an owner or as the one who would join',
  access: ROLES,
  body: v.object({ id: IdSchema, version: CountSchema, agrees: v.boolean() }),
  reply: DoneSchema,
});

export const removeColleague = endpoint({
  method: 'POST',
  path: `${PATH}/leave`,
  summary: 'Leave the salon or, as an owner, take a colleague out. The records stay',
  access: ROLES,
  body: v.object({ accountId: IdSchema }),
  reply: DoneSchema,
});

export const setOwner = endpoint({
  method: 'PUT',
  path: `${PATH}/owners`,
  summary: 'As an owner, make a member an owner, or no longer one',
  access: ROLES,
  body: v.object({ accountId: IdSchema, isOwner: v.boolean() }),
  reply: DoneSchema,
});

export const setSharing = endpoint({
  method: 'PUT',
  path: `${PATH}/statistics`,
  summary: "As an owner, let the brand's statistics count the clients who agree, or no longer",
  access: ROLES,
  body: v.object({ sharesStatistics: v.boolean() }),
  reply: DoneSchema,
});

export const markNoticesRead = endpoint({
  method: 'POST',
  path: `${PATH}/notices/read`,
  summary: "Mark the caller's notices as read, up to the one named",
  access: ROLES,
  body: v.object({ id: IdSchema }),
  reply: DoneSchema,
});
