import type { Fields, RecordType } from '@/core/records/define-record';
import { isVersioned } from '@/core/records/merging';

// A mark stands for something that a user saved, so that a check can look for it anywhere.
// Where saves replace each other, each appends a mark of its own to the text that it was based on,
// so a version names every save that went into it, and their authors: "u0-1 u0-4 u1-9". Where they
// merge, the marks are the record's uuid, each field that is set, and each fact.

export const saveMark = (user: number, number: number) => `u${user}-${number}`;
export const authorOf = (mark: string) => Number(mark[1]);
export const cautionMark = (id: number) => `caution ${id}`;

/** The oldest first. */
export function savesIn(content: unknown) {
  const marks = [...new Set(JSON.stringify(content).match(/\bu\d-\d+\b/g))];
  return marks.sort((one, other) => Number(one.slice(3)) - Number(other.slice(3)));
}

export const versionOf = (content: unknown) => savesIn(content).at(-1) ?? '';

export interface Marked {
  type: RecordType;
  uuid: string;
  content: Fields;
}

export function marksOf({ type, uuid, content }: Marked) {
  if (isVersioned(type)) return savesIn(content);
  const { facts = [], ...fields } = content;
  return [
    uuid,
    ...Object.keys(fields).flatMap((field) => (fields[field] ? `${uuid} ${field}` : [])),
    ...facts.map(({ tag, field, value }) => (field === 'caution' ? cautionMark(value) : tag)),
  ];
}
