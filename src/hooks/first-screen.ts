import { activeAccount } from './account';
import { activeLanguage } from './language';
import { firstReading } from './live';

/** Time for the first screen to be drawn, once the stores are read. */
const FIRST_SCREEN_MS = 150;

/** What the first screen does not need waits for this. Importing it starts the reading of the stores. */
export const firstScreenDrawn: Promise<void> = Promise.all(
  [activeAccount, activeLanguage].map(firstReading),
).then(() => new Promise((resolve) => void setTimeout(resolve, FIRST_SCREEN_MS)));
