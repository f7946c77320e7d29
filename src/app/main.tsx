import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchForIdleness } from '@/state/idleness';
import { listenForInstallPrompt } from '@/state/install';
import { startSyncing } from '@/state/sync-triggers';
import { registerWorker } from '@/state/worker';
import { App } from './app';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no root element');

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
listenForInstallPrompt();
startSyncing();
watchForIdleness();
// Without a network the worker that is already installed goes on serving.
registerWorker().catch(() => undefined);
