import { randomUUID } from 'node:crypto';
import { getAttachment, MAX_ATTACHMENT_BYTES, putAttachment } from '@/core/contract/attachments';
import { exportScoreTable, importScoreTable } from '@/core/contract/catalogue-files';
import { getChanges } from '@/core/contract/changes';
import { saveClient } from '@/core/contract/clients';
import type { Endpoint } from '@/core/contract/endpoint';
import { downloadPdf, generatePdf, getFormulaPage, saveFormula } from '@/core/contract/formulas';
import { saveRecord } from '@/core/contract/records';
import { updatePdfData } from '@/core/contract/self-service';
import { clientBody, fact } from '../../tests/support/clients';
import { keyedSave, longComments } from '../../tests/support/formulas';
import { blankPng } from '../../tests/support/logo';
import { markedJpeg } from '../../tests/support/photos';
import { largeScoreTable, toCsv } from '../../tests/support/score-files';
import { megabytesOf } from '../support/memory';
import { median, timed } from '../support/runs';
import { startSaving, type Saving } from '../support/saving';
import { startServer, type Server, type User } from '../support/servers';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };
const IDLE_SAVES = 50;
const TIMES_IDLE = 20;
const IMPORT_TARGET_MS = 2000;
/** Just under the largest body. */
const LARGEST = longComments(139);

/** Drops the reply as it comes: parsing it here would delay the saves that this process times. */
async function download({ url }: Server, { token }: User, { path }: Endpoint, query: object) {
  const address = `${url}${path}?${new URLSearchParams(query as Record<string, string>)}`;
  const reply = await fetch(address, { headers: { Authorization: `Bearer ${token}` } });
  if (reply.status !== 200) throw new Error(`${path}: ${reply.status}`);
  await reply.body?.pipeTo(new WritableStream());
}

async function preparePdfs(server: Server, user: User, fields: object, count: number) {
  const { id } = await user.call(saveFormula, keyedSave(fields));
  const pdf = await user.call(generatePdf, { body: { id } });
  const query = { mixtureId: id, pdfId: pdf.id };
  return () =>
    Promise.all(Array.from({ length: count }, () => download(server, user, downloadPdf, query)));
}

type Replay = (name: string, request: () => Promise<unknown>, targetMs?: number) => Promise<void>;

/** Each gets a new server, so that its peak of memory is its own. */
const SCENES: ((server: Server, user: User, replay: Replay) => Promise<void>)[] = [
  async (server, user, replay) => {
    await replay('Saving 200 formulas of 1 MB', async () => {
      for (let count = 0; count < 200; count++) await user.send(saveFormula, keyedSave(LARGEST));
    });
    await replay('Their whole feed', async () => {
      const readPage = async (since?: string) =>
        (await user.send(getChanges, { query: { since } })).body;
      let page = await readPage();
      let count = page.changes.length;
      while (page.hasMore) {
        page = await readPage(page.cursor);
        count += page.changes.length;
      }
      if (count !== 200) throw new Error(`The feed had ${count} formulas`);
    });
    await replay('A search that lists all 200', () =>
      download(server, user, getFormulaPage, { pageSize: 200, search: 'cream' }),
    );
  },
  async (server, user, replay) => {
    const body = { logo: blankPng(3000) };
    await replay('Saving a logo of 3000 x 3000', () => user.call(updatePdfData, { body }));
    await replay('Six PDFs with it', await preparePdfs(server, user, {}, 6));
  },
  async (server, user, replay) => {
    const note = (first: number) =>
      Array.from({ length: 1000 }, (_, line) => (first + line).toString(36)).join('\n');
    const notes = Array.from({ length: 70 }, (_, index) => fact('notes', note(index * 1000)));
    await user.call(saveClient, { body: clientBody('Anna', ...notes) });
    await replay('A search beside 70 long notes', () =>
      user.call(getFormulaPage, { query: { search: 'anna' } }),
    );
    await replay('Six PDFs of the largest formula', await preparePdfs(server, user, LARGEST, 6));
  },
  async (server, user, replay) => {
    const client = await user.call(saveClient, { body: clientBody('Anna') });
    const photo = { clientUuid: client.uuid, takenOn: '2026-03-02', liftedRefusalUuids: [] };
    const uuids = Array.from({ length: 200 }, () => randomUUID());
    for (const uuid of uuids) {
      await user.call(saveRecord, { query: { type: 'photo' }, body: { ...photo, uuid } });
    }
    const body = markedJpeg('', MAX_ATTACHMENT_BYTES);
    await replay('Uploading 200 photos at once', () =>
      Promise.all(uuids.map((uuid) => user.call(putAttachment, { query: { uuid }, body }))),
    );
    await replay('Downloading them at once', () =>
      Promise.all(uuids.map((uuid) => download(server, user, getAttachment, { uuid }))),
    );
  },
  async (server, _user, replay) => {
    const { admin } = server;
    for (const [shift, name] of ['Importing 5,000 x 500', 'Importing other scores'].entries()) {
      const table = { query: { create: true }, body: toCsv(largeScoreTable(5000, 500, shift)) };
      await replay(name, () => admin.call(importScoreTable, table), IMPORT_TARGET_MS);
    }
    await replay('Its XLSX export', () =>
      download(server, admin, exportScoreTable, { format: 'xlsx' }),
    );
  },
];

async function createReplay(
  server: Server,
  saving: Saving,
  table: Record<string, object>,
): Promise<Replay> {
  const idleMs = median(
    await saving.during(async () => {
      for (let count = 0; count < IDLE_SAVES; count++) await saving.nextSave();
    }),
  );

  return async (name, request, targetMs = TIMES_IDLE * idleMs) => {
    let ms = 0;
    const slowestMs = Math.max(...(await saving.during(async () => (ms = await timed(request)))));
    table[name] = {
      ms: Math.round(ms),
      idleSaveMs: Number(idleMs.toFixed(1)),
      slowestSaveMs: Math.round(slowestMs),
      targetMs: Math.round(targetMs),
      verdict: slowestMs <= targetMs ? 'holds' : 'MISSED',
      peakMb: Math.round(megabytesOf(server.pid)),
    };
  };
}

/** Replays the heaviest requests that the limits allow, while another salon saves. */
export async function heavy() {
  const table: Record<string, object> = {};
  try {
    for (const play of SCENES) {
      const server = await startServer('sqlite', SMALL_HEAP);
      const saving = startSaving(server, await server.addConsultant());
      await play(server, await server.addConsultant(), await createReplay(server, saving, table));
      await saving.stop();
      await server.stop();
    }
  } finally {
    console.table(table);
  }
}
