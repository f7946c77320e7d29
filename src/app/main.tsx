import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { activeAccount } from '@/hooks/account';
import { watchForIdleness } from '@/hooks/idleness';
import { listenForInstallPrompt } from '@/hooks/install';
import { activeLanguage, loadRemainingTexts } from '@/hooks/language';
import { firstReading } from '@/hooks/live';
import { startSyncing } from '@/hooks/sync-triggers';
import { registerWorker } from '@/hooks/worker';
import { App } from './app';

/** Time for the first screen to be drawn, which nothing that it does not need should hold up. */
const FIRST_SCREEN_MS = 150;

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no root element');

// Before the first render, so that the stores are read while React renders.
const storesRead = Promise.all([activeAccount, activeLanguage].map(firstReading));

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
void storesRead.then(() => setTimeout(startBackgroundWork, FIRST_SCREEN_MS));
