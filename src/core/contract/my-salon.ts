import { ROLES } from '@/core/domain/roles';
import { endpoint } from './endpoint';
import { updatePdfData } from './self-service';
import { UserSchema } from './user';

const PATH = '/secured/api/salon';

export const NOTICE_TYPES = [
  'JOINED',
  'LEFT',
  'DECLINED',
  'HELD_BACK',
  'DELETED',
  'DISABLED',
  'ENABLED',
  'MADE_OWNER',
  'NO_LONGER_OWNER',
] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

export const updateLetterhead = endpoint({
  method: 'PUT',
  path: `${PATH}/letterhead`,
  summary: "As an owner, change the salon's name, address and logo. An absent logo stays",
  access: ROLES,
  body: updatePdfData.body,
  reply: UserSchema,
});
