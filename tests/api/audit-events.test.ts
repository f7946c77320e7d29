import { expect, test } from 'vitest';
import { createAdmin } from '@/core/contract/admins';
import { getAuditPage } from '@/core/contract/audit';
import { AUDIT_TYPES } from '@/core/contract/audit-types';
import { logIn, logOut } from '@/core/contract/authorization';
import { admitCandidate, deleteCandidate, getCandidates } from '@/core/contract/candidates';
import { exportWorkbook, importScoreTable, importWorkbook } from '@/core/contract/catalogue-files';
import { removeSecondFactor, renewRecoveryCodes } from '@/core/contract/second-factor';
import { eraseClient, saveClient } from '@/core/contract/clients';
import {
  createConsultant,
  deleteConsultant,
  forceConsultantPasswordChange,
  updateConsultant,
} from '@/core/contract/consultants';
import { adoptStarterEntry, retireStarter } from '@/core/contract/entries';
import { deleteFormula, downloadPdf, generatePdf, saveFormula } from '@/core/contract/formulas';
import { saveIndicator } from '@/core/contract/indicators';
import {
  correctInvitedAddress,
  makeInvitationLinks,
  resendInvitation,
} from '@/core/contract/invitations';
import { addLanguage, deleteLanguage } from '@/core/contract/languages';
import { saveAvailable, saveDisallowed } from '@/core/contract/offer';
import { changePassword, requestPasswordReset, setPasswordByLink } from '@/core/contract/passwords';
import { getLastImport, undoLastImport } from '@/core/contract/product-lists';
import { saveProduct } from '@/core/contract/products';
import { createRecall, endRecall } from '@/core/contract/recalls';
import { deleteRegion, saveRegion } from '@/core/contract/regions';
import { confirmCandidate, registerCandidate } from '@/core/contract/registration';
import { deleteCaution, deleteSubstance, saveCaution, saveSubstance } from '@/core/contract/safety';
import { endDeviceLogin, getLogins } from '@/core/contract/devices';
import {
  answerJoinRequest,
  getMySalon,
  setOwner,
  setSharing,
  updateLetterhead,
} from '@/core/contract/my-salon';
import { joinSalon, leaveSalon } from '@/core/contract/salons';
import { editScores } from '@/core/contract/scores';
import { updatePdfData, updateUser } from '@/core/contract/self-service';
import { saveBrand } from '@/core/contract/brand';
import { deleteSynonyms, saveSynonyms } from '@/core/contract/synonyms';
import { importTexts } from '@/core/contract/translation-files';
import { removeText, saveTextSource } from '@/core/contract/translations';
import { DEFAULT_PDF_OPTIONS } from '@/core/domain/formula/formula';
import { toLocale } from '@/core/domain/locale';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { clientBody } from '../support/clients';
import { formulaBody } from '../support/formulas';
import { mailsTo } from '../support/mailbox';
import { enrol } from '../support/second-factor';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();

const [ENGLISH, GERMAN] = [toLocale('en_GB'), toLocale('de_DE')];
const LOCALES = { preferredLocale: ENGLISH, fallbackLocale: GERMAN };
const NEW_PASSWORD = { password: 'lavender in june', passwordRepeated: 'lavender in june' };
let count = 0;

const newPerson = () => ({ email: `person.${++count}@example.com`, ...LOCALES, regionId: 1 });
const invite = (actor: TestUser) => actor.call(createConsultant, { body: newPerson() });
const saveAFormula = (actor: TestUser) => actor.call(saveFormula, { body: formulaBody() });
const askForReset = ({ email }: TestUser) =>
  server.visitor.call(requestPasswordReset, { body: { username: email } });
const addRegion = (actor: TestUser) =>
  actor.call(saveRegion, {
    body: { name: `Region ${++count}`, defaultLocale: ENGLISH, enabled: true },
  });

async function makePdf(actor: TestUser) {
  const { id } = await saveAFormula(actor);
  const pdf = await actor.call(generatePdf, { body: { id, ...DEFAULT_PDF_OPTIONS } });
  return { mixtureId: id, pdfId: pdf.id };
}

async function confirmedCandidate(actor: TestUser) {
  const body = { ...newPerson(), termsConfirmed: true, privacyPolicyConfirmed: true };
  await server.visitor.call(registerCandidate, { body });
  const [{ link }] = await mailsTo(server, body.email);
  await server.visitor.call(confirmCandidate, {
    body: Object.fromEntries(new URL(link).searchParams),
  });
  return (await actor.call(getCandidates, { query: { search: body.email } })).candidates[0];
}

function newEntry() {
  const texts = [ENGLISH, GERMAN].map((locale) => ({ locale, value: `Entry ${count}` }));
  count += 1;
  return { enabled: true, names: texts, descriptions: texts };
}
const addProduct = (actor: TestUser) =>
  actor.call(saveProduct, {
    body: { ...newEntry(), productCategory: 'CARE', productUsage: 'READY_PRODUCT' },
  });

/** An action, and the events that it writes in the name of a new administrator who takes it. */
const CAUSES: [types: string, action: (actor: TestUser) => Promise<unknown>][] = [
  ['LOGIN_ATTEMPT LOGIN_SUCCESS', ({ email }) => server.logInAs(email)],
  [
    'LOGIN_ATTEMPT',
    ({ email }) => server.visitor.send(logIn, { body: { username: email, password: 'not mine' } }),
  ],
  ['LOGOUT', (actor) => actor.call(logOut)],
  ['PASSWORD_RESET_REQUEST PASSWORD_RESET_REQUEST_SUCCESS', askForReset],
  [
    'PASSWORD_RESET_ATTEMPT PASSWORD_RESET_SUCCESS',
    async (actor) => {
      await askForReset(actor);
      const [{ token }] = await mailsTo(server, actor.email);
      await server.visitor.call(setPasswordByLink, {
        body: { username: actor.email, token, ...NEW_PASSWORD },
      });
    },
  ],
  ['CHANGE_PASSWORD_SUCCESS', (actor) => actor.call(changePassword, { body: NEW_PASSWORD })],
  [
    'UPDATE_USER_DATA UPDATE_USER_DATA_SUCCESS',
    (actor) => actor.call(updateUser, { body: LOCALES }),
  ],
  [
    'UPDATE_PDF_DATA UPDATE_PDF_DATA_SUCCESS',
    (actor) => actor.call(updatePdfData, { body: { companyName: 'Linden' } }),
  ],

  ['SAVE_SKIN_CARE_PROGRAM SAVE_SKIN_CARE_PROGRAM_SUCCESS', saveAFormula],
  [
    'DELETE_SKIN_CARE_PROGRAM',
    async (actor) => actor.call(deleteFormula, { query: { id: (await saveAFormula(actor)).id } }),
  ],
  ['GENERATE_PDF_SKIN_CARE_PROGRAM', makePdf],
  ['DOWNLOAD_PDF', async (actor) => actor.send(downloadPdf, { query: await makePdf(actor) })],

  ['CREATE_ADMIN', (actor) => actor.call(createAdmin, { body: newPerson() })],
  ['ADMIN_CREATE_NEW_USER ADMIN_CREATE_NEW_USER_SUCCESS CREATE_USER', invite],
  [
    'ADMIN_UPDATE_USER_DATA ADMIN_UPDATE_USER_DATA_SUCCESS',
    async (actor) => {
      const { id } = await invite(actor);
      await actor.call(updateConsultant, { body: { id, ...LOCALES, regionId: 1, enabled: false } });
    },
  ],
  [
    'ADMIN_DELETE_USER_DATA',
    async (actor) => actor.call(deleteConsultant, { query: { id: (await invite(actor)).id } }),
  ],
  [
    'FORCE_PASSWORD_CHANGE',
    async (actor) => {
      const { id } = await server.addAccount('APP_USER');
      await actor.call(forceConsultantPasswordChange, { body: { id } });
    },
  ],
  [
    'CORRECT_INVITED_ADDRESS',
    async (actor) =>
      actor.call(correctInvitedAddress, {
        body: { ...(await invite(actor)), email: `right.${actor.email}` },
      }),
  ],
  [
    'DELETE_TRANSLATION',
    (actor) => actor.call(removeText, { query: { key: 'ACTION_BACK', locale: 'pl_PL' } }),
  ],
  [
    'IMPORT_TRANSLATIONS',
    (actor) =>
      actor.call(importTexts, {
        query: { locale: 'pl_PL' },
        body: '<xliff version="1.2"><file original="texts" source-language="en-GB"><body><trans-unit id="ACTION_SAVE"><target>Zachowaj</target></trans-unit></body></file></xliff>',
      }),
  ],
  [
    'RESEND_INVITATION',
    async (actor) => actor.call(resendInvitation, { body: await invite(actor) }),
  ],
  [
    'SHOW_INVITATION_LINK',
    async (actor) => actor.call(makeInvitationLinks, { body: { ids: [(await invite(actor)).id] } }),
  ],
  [
    'ADMIN_REGISTER_CANDIDATE ADMIN_REGISTER_CANDIDATE_SUCCESS',
    async (actor) => {
      const { id } = await confirmedCandidate(actor);
      await actor.call(admitCandidate, { body: { kokoCandidateId: id } });
    },
  ],
  [
    'ADMIN_DELETE_CANDIDATE',
    async (actor) => {
      const { id } = await confirmedCandidate(actor);
      await actor.call(deleteCandidate, { query: { id } });
    },
  ],
  [
    'JOIN_SALON LEAVE_SALON',
    async (actor) => {
      const accountIds = [(await invite(actor)).id, (await invite(actor)).id];
      await actor.call(joinSalon, { body: { accountIds } });
      await actor.call(leaveSalon, { body: { accountId: accountIds[0] } });
    },
  ],
  [
    'REQUEST_JOIN',
    async (actor) => {
      const host = await server.signIn();
      await saveAFormula(host);
      await actor.call(joinSalon, { body: { accountIds: [host.id, (await invite(actor)).id] } });
    },
  ],
  [
    'AGREE_TO_JOIN DECLINE_JOIN',
    async (actor) => {
      // No route asks anyone into an administrator's salon.
      for (const agrees of [false, true]) {
        const { email } = await server.addAccount('APP_USER');
        const request = {
          email,
          salonId: actor.salonId,
          askedBy: email,
          createdAt: actor.createdAt,
        };
        await server.services.write(null, (tx) =>
          tx.insertInto('joinRequests').values(request).execute(),
        );
        const [waiting] = (await actor.call(getMySalon)).requests;
        await actor.call(answerJoinRequest, { body: { ...waiting, agrees } });
      }
    },
  ],
  [
    'SET_SALON_OWNER',
    (actor) => actor.call(setOwner, { body: { accountId: actor.id, isOwner: true } }),
  ],
  [
    'ADD_SECOND_FACTOR WRONG_CODE USE_RECOVERY_CODE RENEW_RECOVERY_CODES REMOVE_SECOND_FACTOR',
    async (actor) => {
      const { recoveryCodes } = await enrol(server, actor);
      for (const code of ['not mine', recoveryCodes[0]])
        await actor.send(renewRecoveryCodes, { body: { code } });
      await actor.call(removeSecondFactor);
    },
  ],
  [
    'END_LOGIN MARK_DEVICE_LOST',
    async (actor) => {
      await server.logInAs(actor.email);
      const other = (await actor.call(getLogins)).find(({ isCurrent }) => !isCurrent);
      for (const isLost of [false, true, true])
        await actor.call(endDeviceLogin, { body: { id: other?.id, isLost } });
    },
  ],
  ['SET_SALON_SHARING', (actor) => actor.call(setSharing, { body: { sharesStatistics: true } })],
  ['SAVE_LETTERHEAD', (actor) => actor.call(updateLetterhead, { body: { companyName: 'Iris' } })],
  [
    'ERASE_CLIENT',
    async (actor) => {
      const { uuid } = await actor.call(saveClient, { body: clientBody('Zofia') });
      await actor.call(eraseClient, { query: { uuid } });
    },
  ],

  ['SAVE_PRODUCT', addProduct],
  [
    'SAVE_INDICATOR',
    (actor) =>
      actor.call(saveIndicator, { body: { ...newEntry(), skinIndicatorCategory: 'DAMAGE' } }),
  ],
  [
    'SAVE_CAUTION DELETE_CAUTION',
    async (actor) => {
      const body = { names: { en_GB: 'Asthma', de_DE: 'Asthma' } };
      const { id } = await actor.call(saveCaution, { body });
      await actor.call(deleteCaution, { query: { id } });
    },
  ],
  [
    'SAVE_SUBSTANCE DELETE_SUBSTANCE',
    async (actor) => {
      const body = { names: { en_GB: 'Menthol', de_DE: 'Menthol' }, limitPercent: 1 };
      const { id } = await actor.call(saveSubstance, { body });
      await actor.call(deleteSubstance, { query: { id } });
    },
  ],
  ['SAVE_BRAND', (actor) => actor.call(saveBrand, { body: { colour: '#7A1F3D' } })],
  [
    'SAVE_SYNONYMS DELETE_SYNONYMS',
    async (actor) => {
      const { id } = await actor.call(saveSynonyms, { body: { names: ['Urea', 'Carbamide'] } });
      await actor.call(deleteSynonyms, { query: { id } });
    },
  ],
  [
    'SAVE_SCORES',
    async (actor) => {
      const edit = { productId: (await addProduct(actor)).id, indicatorId: 1, from: 0, to: 5 };
      await actor.call(editScores, { body: { edits: [edit] } });
    },
  ],
  [
    'IMPORT_SCORES',
    (actor) =>
      actor.call(importScoreTable, {
        query: { create: true, kind: 'CARE' },
        body: 'Product Name,Chapped lips\nLip balm,7\n',
      }),
  ],
  [
    'IMPORT_CATALOGUE',
    async (actor) => {
      const { bytes } = await actor.send(exportWorkbook);
      await actor.call(saveAvailable, { body: { regionId: 1, productIds: [] } });
      await actor.call(importWorkbook, { body: bytes });
    },
  ],
  [
    'IMPORT_SCORES UNDO_IMPORT',
    async (actor) => {
      const body = 'Product,Kind\nUndone balm,CARE';
      await actor.call(importScoreTable, { body, query: { create: true } });
      const { lastImport } = await actor.call(getLastImport);
      await actor.call(undoLastImport, { query: { id: lastImport?.id } });
    },
  ],
  [
    'SAVE_AVAILABLE_PRODUCTS',
    (actor) => actor.call(saveAvailable, { body: { regionId: 1, productIds: [1] } }),
  ],
  [
    'SAVE_DISALLOWED_PRODUCTS',
    (actor) => actor.call(saveDisallowed, { body: { regionId: 1, productIds: [2] } }),
  ],
  [
    'CREATE_RECALL CLOSE_RECALL WITHDRAW_RECALL',
    async (actor) => {
      const body = { productId: 1, lots: ['A-1'], message: 'Do not use it' };
      const { id } = await actor.call(createRecall, { body });
      for (const state of ['CLOSED', 'WITHDRAWN'])
        await actor.call(endRecall, { body: { id, state } });
    },
  ],
  [
    'ADOPT_STARTER_ENTRY',
    (actor) => actor.call(adoptStarterEntry, { body: { table: 'product', id: 9 } }),
  ],
  ['RETIRE_STARTER_CATALOGUE', (actor) => actor.call(retireStarter)],

  ['SAVE_REGION', addRegion],
  [
    'DELETE_REGION',
    async (actor) => actor.call(deleteRegion, { query: { id: (await addRegion(actor)).id } }),
  ],
  ['ADD_LANGUAGE', (actor) => actor.call(addLanguage, { body: toLocale('cs_CZ') })],
  ['DELETE_LANGUAGE', (actor) => actor.call(deleteLanguage, { query: { id: 'es_ES' } })],
  [
    'SAVE_TRANSLATION',
    (actor) =>
      actor.call(saveTextSource, { body: { key: 'ACTION_SAVE', locale: ENGLISH, value: 'Keep' } }),
  ],
];

test('the table causes every type of event', () => {
  const caused = new Set(CAUSES.flatMap(([types]) => types.split(' ')));
  expect([...caused].sort()).toEqual(AUDIT_TYPES.toSorted());
});

test('every type of event has a name on the screen', () => {
  const keys = SHIPPED_CATALOGUES.flatMap(({ texts }) => Object.keys(texts));
  expect(AUDIT_TYPES.filter((type) => !keys.includes(`AUDIT_${type}`))).toEqual([]);
});

test.each(CAUSES)('%s', async (types, action) => {
  const [actor, auditor] = await Promise.all([server.signIn('ADMIN'), server.signIn('ADMIN')]);
  const find = async (type: string[]) =>
    (await auditor.call(getAuditPage, { body: { who: actor.email, type } })).mixtures;
  const before = (await find([])).map(({ id }) => id);

  await action(actor);
  const written = (await find(types.split(' '))).filter(({ id }) => !before.includes(id));
  expect(written.map(({ event }) => event).sort()).toEqual(types.split(' ').sort());
  expect(JSON.stringify(await find([]))).not.toMatch(/lavender|not mine|Stosować|Zofia/);
});
