import { sql, type Expression, type SqlBool } from 'kysely';
import type { AuditType } from '@/core/contract/audit-types';
import { holdsWords } from '../db/sql';
import { typedWords } from './usernames';

/** Their message holds the addresses of those whom they concern. They are few, and indexed. */
const ABOUT_PEOPLE: AuditType[] = [
  'CREATE_USER',
  'CREATE_ADMIN',
  'ADMIN_UPDATE_USER_DATA_SUCCESS',
  'ADMIN_DELETE_USER_DATA',
  'ADMIN_CREATE_NEW_USER',
  'ADMIN_CREATE_NEW_USER_SUCCESS',
  'ADMIN_REGISTER_CANDIDATE_SUCCESS',
  'ADMIN_DELETE_CANDIDATE',
  'FORCE_PASSWORD_CHANGE',
  'PASSWORD_RESET_SUCCESS',
  'RESEND_INVITATION',
  'SHOW_INVITATION_LINK',
  'CORRECT_INVITED_ADDRESS',
  'JOIN_SALON',
  'LEAVE_SALON',
  'REQUEST_JOIN',
  'AGREE_TO_JOIN',
  'DECLINE_JOIN',
  'SET_SALON_OWNER',
  'END_LOGIN',
  'MARK_DEVICE_LOST',
];

/** The condition for events about someone whose address holds the search. */
export const subjectCondition = (search: string): Expression<SqlBool> =>
  sql<SqlBool>`(type in (${sql.join(ABOUT_PEOPLE)}) and ${holdsWords('message', typedWords(search))})`;
