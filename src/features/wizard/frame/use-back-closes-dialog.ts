import { useBlocker, type ShouldBlockFn } from '@tanstack/react-router';

const closesDialog: ShouldBlockFn = ({ action }) => {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  if (action !== 'BACK' || !dialog) return false;
  dialog.dispatchEvent(new Event('cancel', { cancelable: true }));
  return true;
};

/** The browser's Back acts on an open dialog as Escape does, and leaves the stage beneath it. */
export function useBackClosesDialog(): void {
  useBlocker({ shouldBlockFn: closesDialog, enableBeforeUnload: false });
}
