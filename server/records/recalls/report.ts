import type { RecallProgress, RecallReport, SalonProgress } from '@/core/contract/recalls';
import { groupBy } from '@/core/domain/groups';
import { CONSULTANTS, hasAnyRole } from '@/core/domain/roles';
import { ownersAmong, type Member } from '@server/identity/salons/members';
import { readSalonNames } from '@server/identity/salons/own-salon';
import type { Db, Row } from '@server/platform/db/tables';
import { paced } from '@server/platform/pace';
import { countAffectedJars, lotsOf } from './affected-jars';

const NO_JARS: RecallProgress = { jars: 0, possibleJars: 0, calledJars: 0 };

const bySalon = <Item extends { salonId: number }>(items: Item[]): Map<number, Item[]> =>
  groupBy(items, ({ salonId }) => salonId);

type UnheardLogin = Pick<Member, 'salonId' | 'email' | 'role'> &
  Pick<Row<'logins'>, 'appRelease' | 'lastContactAt' | 'createdAt'>;

function readUnheardLogins(db: Db, recallId: number, now: Date): Promise<UnheardLogin[]> {
  const heard = db.selectFrom('recallReceipts').select('loginId').where('recallId', '=', recallId);
  return db
    .selectFrom('logins')
    .innerJoin('accounts', 'accounts.id', 'logins.accountId')
    .select(['salonId', 'email', 'role', 'appRelease', 'lastContactAt', 'logins.createdAt'])
    .where('state', '=', 'open')
    .where('enabled', '=', 1)
    .where('expiresAt', '>', now.toISOString())
    .where('logins.id', 'not in', heard)
    .orderBy('logins.createdAt')
    .execute();
}

const showTablet = (login: UnheardLogin): SalonProgress['unheardTablets'][number] => ({
  email: login.email,
  lastContactAt: login.lastContactAt ?? login.createdAt,
  // Release 0.2.0 names no release, and cannot hear of a recall.
  needsUpdate: login.lastContactAt !== null && login.appRelease === null,
});

function contactOf(
  members: Member[],
  salonName = '',
): Pick<SalonProgress, 'name' | 'email' | 'phoneNo'> {
  const owner = ownersAmong(members)[0] ?? members[0];
  if (!owner) return { name: salonName, email: '', phoneNo: '' };
  const { companyName, name, surname, email, phoneNo } = owner;
  return { name: salonName || companyName || `${name} ${surname}`.trim(), email, phoneNo };
}

const uncalled = (salon: RecallProgress): number =>
  salon.jars + salon.possibleJars - salon.calledJars;

export const readSalonMembers = async (db: Db): Promise<Map<number, Member[]>> =>
  bySalon(await db.selectFrom('accounts').selectAll().orderBy('id').execute());

/** Counts and the salons' own contacts. No client, no jar and no lot that a salon typed. */
export async function reportOn(
  db: Db,
  recall: Row<'recalls'>,
  { members, now }: { members: Map<number, Member[]>; now: Date },
): Promise<RecallReport> {
  const progress = await countAffectedJars(db, recall);
  const logins = recall.state === 'OPEN' ? await readUnheardLogins(db, recall.id, now) : [];
  const unheard = bySalon(
    logins.filter(({ role, salonId }) => hasAnyRole([role], CONSULTANTS) || progress.has(salonId)),
  );
  const names = await readSalonNames(db);
  const salons = [...new Set([...progress.keys(), ...unheard.keys()])]
    .map((id) => ({
      id,
      ...contactOf(members.get(id) ?? [], names.get(id)),
      ...(progress.get(id) ?? NO_JARS),
      unheardTablets: (unheard.get(id) ?? []).map(showTablet),
    }))
    .sort((one, other) => uncalled(other) - uncalled(one) || one.id - other.id);
  const sum = (count: keyof RecallProgress): number =>
    salons.reduce((total, salon) => total + salon[count], 0);
  return {
    ...recall,
    lots: lotsOf(recall),
    jars: sum('jars'),
    possibleJars: sum('possibleJars'),
    calledJars: sum('calledJars'),
    salons,
  };
}

/** One recall at a time, so that saves go on. */
export async function readRecallReports(db: Db, now: Date): Promise<RecallReport[]> {
  const recalls = await db.selectFrom('recalls').selectAll().orderBy('id', 'desc').execute();
  const members = await readSalonMembers(db);
  const reports: RecallReport[] = [];
  for await (const recall of paced(recalls))
    reports.push(await reportOn(db, recall, { members, now }));
  return reports;
}
