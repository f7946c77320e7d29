import { assert, expect, test } from 'vitest';
import { DEFAULT_PDF_OPTIONS } from '@/core/domain/formula/formula';
import { setComment } from '@/core/domain/formula/formula-edits';
import { createDraftEditor } from '@/device/db/draft-editor';
import { openFormula, newDraft } from '@/device/db/drafts';
import { deleteFormula, findFormula, listFormulas } from '@/device/db/formulas';
import { choosePdfOptions } from '@/device/db/pdf-choices';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';

const salons = salonsForTests();
const NO_VOLUMES = { ...DEFAULT_PDF_OPTIONS, showVolume: false };

async function open({ store }: Tablet, uuid?: string) {
  const draft = uuid ? await openFormula(store, uuid, now()) : newDraft(now());
  assert(draft);
  return createDraftEditor(store, draft, now);
}

async function advise(tablet: Tablet, advice: string, uuid?: string) {
  const editor = await open(tablet, uuid);
  editor.edit(setComment('wash', advice));
  return (await editor.save()).uuid;
}

async function sharedFormula() {
  const { one, other } = await salons.twoTablets();
  const uuid = await advise(one, 'Daily');
  await syncAll(one, other);
  return { one, other, uuid };
}

test('printing an outdated formula offline brings nothing back, and moves no date', async () => {
  const { one, other, uuid } = await sharedFormula();
  await advise(one, 'Weekly', uuid);
  await one.sync();
  const { modifiedDate } = (await findFormula(one.store, uuid)) ?? {};

  await (await open(other, uuid)).save({ pdfOptions: NO_VOLUMES });
  await choosePdfOptions(other.store, { uuid, options: NO_VOLUMES, now: now() });
  await syncAll(other, one);

  for (const { store } of [one, other]) {
    expect(await listFormulas(store)).toMatchObject([
      { uuid, washComment: 'Weekly', modifiedDate, hasPdf: true, pdfOptions: NO_VOLUMES },
    ]);
  }
});

test('the last switches outlast an edit and a slow clock, and do not bar a delete', async () => {
  const { one, other, uuid } = await sharedFormula();
  await choosePdfOptions(one.store, { uuid, options: DEFAULT_PDF_OPTIONS, now: now() });
  await syncAll(one, other);
  const longAgo = '2020-01-01T00:00:00.000Z';
  await choosePdfOptions(other.store, { uuid, options: NO_VOLUMES, now: longAgo });
  await advise(one, 'Weekly', uuid);
  await syncAll(other, one);

  const formula = await findFormula(one.store, uuid);
  assert(formula);
  expect(formula.pdfOptions).toEqual(NO_VOLUMES);
  expect(await deleteFormula(one.store, formula, now())).toBe(true);
});

test('the same edit on two offline tablets makes one formula, which both can edit on', async () => {
  const { one, other, uuid } = await sharedFormula();
  await advise(one, 'Weekly', uuid);
  const editor = await open(other, uuid);
  editor.edit(setComment('wash', 'Weekly'));
  await editor.save({ pdfOptions: NO_VOLUMES });
  await advise(other, 'Monthly', uuid);
  await syncAll(one, other, one);

  for (const { store } of [one, other]) {
    expect(await listFormulas(store)).toMatchObject([{ uuid, washComment: 'Monthly' }]);
  }
});

test('an edit made while a draft catches up never overwrites what it has not seen', async () => {
  const { one, other, uuid } = await sharedFormula();
  const editor = await open(other, uuid);
  await advise(one, 'Weekly', uuid);
  await syncAll(one, other);

  editor.catchUp();
  await Promise.resolve();
  editor.edit(setComment('ready', 'Mornings'));
  await editor.save();
  await other.sync();

  const formulas = await listFormulas(other.store);
  expect(formulas.map(({ washComment }) => washComment).toSorted()).toEqual(['Daily', 'Weekly']);
});
