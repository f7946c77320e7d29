import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientType } from '../../records/client';
import { addsTo } from '../../records/merging';
import { joinFacts } from '../fact-set';
import type { ClientDetails } from './client';
import { detailsOf, editBetween, NO_FACTS, type ClientFacts } from './client-facts';

let count = 0;
const newLabel = () => ({ tag: `t${++count}`, statedAt: new Date(count * 1000).toISOString() });
const edit = (seen: ClientFacts, changes: Partial<ClientDetails>) =>
  editBetween(seen, { ...detailsOf(seen), ...changes }, newLabel);
const after = (...parts: ClientFacts[]) => detailsOf(joinFacts(...parts));

const anna = joinFacts(edit(NO_FACTS, { name: 'Anna', notes: 'Dry in winter', cautionIds: [1] }));

test('edits of different fields both hold, and the later of two names shows', () => {
  const one = edit(anna, { name: 'Anna Kos', contact: '555 0100' });
  const other = edit(anna, { name: 'Anna Lis', language: 'pl_PL' });
  expect(after(anna, other, one)).toMatchObject({
    name: 'Anna Lis',
    contact: '555 0100',
    language: 'pl_PL',
  });
});

test('a caution goes only where it was seen, and one that is added again meanwhile stays', () => {
  const cleared = edit(anna, { cautionIds: [] });
  expect(after(anna, edit(anna, { cautionIds: [1, 2] }), cleared).cautionIds).toEqual([2]);

  const without = joinFacts(anna, edit(anna, { cautionIds: [] }));
  expect(after(without, edit(without, { cautionIds: [1] }), cleared).cautionIds).toEqual([1]);
});

test('notes that are edited concurrently keep the lines of both, until someone edits them', () => {
  const edits = ['Reacted to lanolin', 'Prefers gels'].map((line) =>
    edit(anna, { notes: `Dry in winter\n${line}` }),
  );
  const both = joinFacts(anna, ...edits);
  expect(detailsOf(both).notes).toBe('Dry in winter\nReacted to lanolin\nPrefers gels');
  expect(JSON.stringify(joinFacts(both, edit(both, { notes: '' })))).not.toContain('lanolin');
});

const ids = fc.subarray([1, 2, 3]);
const word = fc.constantFrom('', 'a', 'b');
const changes = fc.record(
  { contact: word, notes: word, cautionIds: ids, avoidedProductIds: ids },
  { requiredKeys: [] },
);

test('an edit gives what was wanted, and edits merge alike in any order and number', () => {
  const steps = fc.array(fc.tuple(fc.nat(), changes), { maxLength: 8 });
  const property = fc.property(steps, (history) => {
    const views = [anna];
    const edits = history.map(([pick, wanted]) => {
      const seen = views[pick % views.length];
      const made = edit(seen, wanted);
      views.push(joinFacts(seen, made));
      expect(after(seen, made)).toEqual({ ...detailsOf(seen), ...wanted });
      return made;
    });
    const inOrder = edits.reduce((known, each) => joinFacts(known, each), anna);
    expect(edits.reduceRight((known, each) => joinFacts(each, known, each), anna)).toEqual(inOrder);
    expect(views.filter((view) => addsTo(clientType, inOrder, view))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
