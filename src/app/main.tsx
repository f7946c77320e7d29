import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { activeAccount } from '@/state/account';
import { watchForIdleness } from '@/state/idleness';
import { listenForInstallPrompt } from '@/state/install';
import { activeLanguage } from '@/state/language';
import { firstReading } from '@/state/live';
import { startSyncing } from '@/state/sync-triggers';
import { registerWorker } from '@/state/worker';
import { settleTheme } from '@/ui/theme/caching-system';
import { App } from './app';

/** Time for the first screen to be drawn, which nothing that it does not need should hold up. */
const FIRST_SCREEN_MS = 150;

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no root element');

// Before the first render, so that the stores are read while the theme is set up.
const storesRead = Promise.all([activeAccount, activeLanguage].map(firstReading));

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
listenForInstallPrompt();
watchForIdleness();

function startBackgroundWork(): void {
  startSyncing();
  // Without a network the worker that is already installed goes on serving.
  registerWorker().catch(() => undefined);
  settleTheme();
}
void storesRead.then(() => setTimeout(startBackgroundWork, FIRST_SCREEN_MS));
