import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { getChanges } from '@/core/contract/changes';
import { getEvaluationData } from '@/core/contract/evaluations';
import { openTab, PATIENCE_MS } from '../support/browser';
import type { Figure } from '../support/figures';
import { tablet } from '../support/tablets';

/** Node reports here each reply that the tablet's proxy gets. */
const REPLIES = 'http.client.response.finish';
/** The browser looks for a new worker in its own time. */
const AFTERMATH_MS = 3000;

/** All the bodies, both ways, from opening the app until it has asked about everything. */
export async function refresh(): Promise<Figure[]> {
  const network = await tablet('large');
  const paths: string[] = [];
  let value = 0;
  function count(message: unknown) {
    const { request, response } = message as { request: ClientRequest; response: IncomingMessage };
    paths.push(request.path.split('?')[0]);
    value += Number(request.getHeader('Content-Length') ?? 0);
    response.on('data', (chunk: Buffer) => (value += chunk.length));
  }

  subscribe(REPLIES, count);
  const page = await openTab(network.url);
  const lastAsked = expect.arrayContaining([getChanges.path, getEvaluationData.path]);
  await expect.poll(() => paths, { timeout: PATIENCE_MS }).toEqual(lastAsked);
  await sleep(AFTERMATH_MS);
  await page.close();
  unsubscribe(REPLIES, count);
  return [{ name: 'Bodies of an unchanged refresh', value, unit: 'B', atMost: 2000 }];
}
