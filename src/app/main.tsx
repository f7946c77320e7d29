import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { firstScreenDrawn } from '@/hooks/first-screen';
import { watchForIdleness } from '@/hooks/idleness';
import { listenForInstallPrompt } from '@/hooks/install';
import { loadRemainingTexts } from '@/hooks/language';
import { startSyncing } from '@/hooks/sync-triggers';
import { registerWorker } from '@/hooks/worker';
import { App } from './app';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no root element');

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
listenForInstallPrompt();
watchForIdleness();

function startBackgroundWork(): void {
  void loadRemainingTexts();
  startSyncing();
  // Without a network the worker that is already installed goes on serving.
  registerWorker().catch(() => undefined);
}
void firstScreenDrawn.then(startBackgroundWork);
