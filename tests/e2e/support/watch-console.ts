import type { BrowserContext } from '@playwright/test';

/** The browser's own notes on a failed request or a 4xx, which tests cause on purpose. */
const FAILED_REQUEST = /^Failed to load resource|when fetching the script|from the Manifest/;

/** Collects what no test may cause: console errors, CSP violations among them, and exceptions. */
export function watchConsole(context: BrowserContext): string[] {
  const problems: string[] = [];
  context.on('console', (message) => {
    const text = message.text();
    if (message.type() === 'error' && !FAILED_REQUEST.test(text)) problems.push(text);
  });
  context.on('weberror', (event) => problems.push(event.error().stack ?? event.error().message));
  return problems;
}
