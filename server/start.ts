import { getRequestListener } from '@hono/node-server';
import { RECORD_TYPES, type Registry } from '@/core/records/registry';
import { openCore, type CoreOptions } from './core';
import { JOBS } from './jobs';
import { loadAccessTokens } from './platform/access/access-tokens';
import { createApp } from './platform/http/app';
import { listen } from './platform/http/listen';
import { createJobRunner, type JobRunner } from './platform/jobs/runner';
import type { Core, Services } from './platform/services';
import { createHealthCheck } from './platform/system/health';
import { createShares } from './platform/work/shares';
import { createThread, SAME_THREAD } from './platform/work/thread';
import { ROUTES } from './routes';

export interface ServerOptions extends CoreOptions {
  /** Where the built app is. Without it, only the API is served. */
  appFolder?: string;
  /** The built `server/worker.ts`. Without it, its tasks run on the main thread. */
  workerFile?: URL;
  recordTypes?: Registry;
  /** Runs once the database is ready, and before the first request. */
  prepare?: (core: Core) => Promise<void>;
}

export interface RunningServer {
  url: string;
  services: Services;
  jobs: JobRunner;
  close: () => Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { core, close: closeCore } = await openCore(options);
  try {
    await options.prepare?.(core);
    const accessTokens = await loadAccessTokens(core);
    const { server, url, close: closeListener } = await listen(core.settings);
    const jobs = createJobRunner(JOBS);
    const publicUrl = core.settings.publicUrl ?? url;
    const { recordTypes = RECORD_TYPES } = options;
    const thread = options.workerFile ? createThread(options.workerFile) : SAME_THREAD;
    const services = {
      ...core,
      accessTokens,
      recordTypes,
      publicUrl,
      shares: createShares(thread),
      checkHealth: createHealthCheck(core),
      wakeJob: jobs.wake,
    };

    const answer = getRequestListener(createApp(services, ROUTES, options.appFolder).fetch);
    server.on('request', (incoming, outgoing) => void answer(incoming, outgoing));
    jobs.start(services);

    const close = async (): Promise<void> => {
      await closeListener();
      await jobs.stop();
      await thread.close();
      await closeCore();
    };
    return { url, services, jobs, close };
  } catch (error) {
    await closeCore();
    throw error;
  }
}
