import { v5 as derivedUuid } from 'uuid';
import { CLIENT_LIMITS } from '@/core/domain/client/client';
import {
  marksOf,
  mayBeSamePerson,
  nameKeyOf,
  phoneKeyOf,
  type Person,
} from '@/core/domain/client/likeness';
import { groupBy } from '@/core/domain/groups';
import type { ClientRow, Entry, Finding } from './read-rows';

/** What the salon holds already. */
export interface Holdings {
  /** Its uid. */
  salon: string;
  /** By the uuid of each of their cards. */
  clients: ReadonlyMap<string, Person & { notes: string }>;
  erased: ReadonlySet<string>;
}

export interface Candidate {
  uuid: string;
  entry: Entry;
}

/** Rows of the file that seem to be one person. */
export interface Newcomer extends Candidate {
  rows: ClientRow[];
  wasErased: boolean;
}

export interface Plan {
  erased: ReadonlySet<string>;
  newcomers: Newcomer[];
  knownCount: number;
  findings: Finding[];
}

/** Earlier values stand, and a further phone or address goes into `contact`. */
function joined(one: Entry, other: Entry): Entry {
  const further = [
    one.phone && phoneKeyOf(one) !== phoneKeyOf(other) && other.phone,
    one.email && one.email.toLowerCase() !== other.email.toLowerCase() && other.email,
  ];
  const contacts = new Set([one.contact, other.contact, ...further].filter(Boolean));
  return {
    name: one.name,
    phone: one.phone || other.phone,
    email: one.email || other.email,
    birthDate: one.birthDate || other.birthDate,
    contact: [...contacts].join(', ').slice(0, CLIENT_LIMITS.contact),
    notes: one.notes.includes(other.notes) ? one.notes : `${one.notes}\n${other.notes}`.trim(),
  };
}

const byName = <Item extends { name: string }>(items: Item[]): Map<string, Item[]> =>
  groupBy(items, ({ name }) => nameKeyOf(name));

type Gathered = Pick<Newcomer, 'entry' | 'rows'>;

/** Beyond this, a column of towns has been taken for names, and comparing all would hang. */
const MAX_NAMESAKES = 50;

function gather(namesakes: ClientRow[]): Gathered[] {
  const people: Gathered[] = [];
  for (const row of namesakes) {
    const person = people
      .slice(-MAX_NAMESAKES)
      .find(
        ({ entry }) =>
          mayBeSamePerson(entry, row) && joined(entry, row).notes.length <= CLIENT_LIMITS.notes,
      );
    if (!person) people.push({ entry: row, rows: [row] });
    else Object.assign(person, { entry: joined(person.entry, row) }).rows.push(row);
  }
  return people;
}

/**
 * A card's uuid comes from the salon and the person, so two tablets make the same card, and an
 * erasure is recognised. A later list may have gained a birthday, so each detail gives a uuid.
 */
function uuidsOf(salon: string, name: string, person: Person): string[] {
  const marks = marksOf(person).filter(Boolean);
  return [...marks, ''].map((mark) => derivedUuid(`${name}|${mark}`, salon));
}

function firstFree(uuid: string, isTaken: (uuid: string) => boolean): string {
  let free = uuid;
  while (isTaken(free)) free = derivedUuid('next', free);
  return free;
}

/** Deriving uuids is slow, so a long list gives the screen a turn after this many names. */
const NAMES_AT_A_TIME = 200;

export async function planImport(rows: ClientRow[], holdings: Holdings): Promise<Plan> {
  const { salon, clients, erased } = holdings;
  const plan: Plan = { erased, newcomers: [], knownCount: 0, findings: [] };
  const held = byName([...clients.values()]);
  const used = new Set<string>();
  // A card with nothing but a name fits every namesake, and is only one of them.
  const takenFor = new Map<Person, Entry>();
  for (const [at, [name, namesakes]] of [...byName(rows)].entries()) {
    if (at % NAMES_AT_A_TIME === 0) await new Promise((resume) => setTimeout(resume));
    for (const person of gather(namesakes)) {
      const { entry } = person;
      const uuids = uuidsOf(salon, name, entry);
      const own = firstFree(uuids[0] ?? '', (uuid) => used.has(uuid));
      used.add(own);
      const renamed = uuids.flatMap((uuid) => clients.get(uuid) ?? []);
      const known =
        clients.get(own) ??
        [...renamed, ...(held.get(name) ?? []).slice(0, MAX_NAMESAKES)].find(
          (card) =>
            mayBeSamePerson(card, entry) && mayBeSamePerson(takenFor.get(card) ?? entry, entry),
        );
      if (known) {
        takenFor.set(known, entry);
        plan.knownCount++;
        const unheard = person.rows.filter(({ notes }) => !known.notes.includes(notes));
        for (const { row } of unheard)
          plan.findings.push({ row, kind: 'noteNotAdded', value: entry.name });
        continue;
      }
      const uuid = firstFree(own, (each) => erased.has(each));
      // A client who was erased and added again may have another name by now.
      if (clients.has(uuid)) plan.knownCount++;
      else plan.newcomers.push({ ...person, uuid, wasErased: uuids.some((it) => erased.has(it)) });
    }
  }
  return plan;
}

export interface Answers {
  /** By a newcomer's uuid: those whose rows are different people. */
  apart: ReadonlySet<string>;
  /** Those who were erased, and whose card is wanted again. */
  readded: ReadonlySet<string>;
}

export function cardsToAdd({ newcomers, erased }: Plan, { apart, readded }: Answers): Candidate[] {
  return newcomers.flatMap(({ uuid, entry, rows, wasErased }) => {
    if (wasErased && !readded.has(uuid)) return [];
    if (!apart.has(uuid)) return { uuid, entry };
    return rows.map((row, at) => ({
      uuid: at === 0 ? uuid : firstFree(derivedUuid(`row ${at}`, uuid), (it) => erased.has(it)),
      entry: row,
    }));
  });
}
