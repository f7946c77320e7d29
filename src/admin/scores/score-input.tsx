import { useEffect, useEffectEvent, useRef, type FocusEvent, type ReactNode } from 'react';
import type { ScoreSheet } from './use-score-sheet';

/** The field in the active cell, while a score is being typed. */
export function ScoreInput({ label, sheet }: { label: string; sheet: ScoreSheet }): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  const { text = '', isUntouched } = sheet.draft ?? {};

  const takeFocus = useEffectEvent(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.setSelectionRange(isUntouched ? 0 : text.length, text.length);
  });
  useEffect(() => takeFocus(), []);

  // Within the table, the key or the pointer that moves the focus has already dealt with the draft.
  const leave = ({ relatedTarget, currentTarget }: FocusEvent): void => {
    if (relatedTarget === currentTarget.closest('[role=grid]')) return;
    if (!sheet.commit()) sheet.setDraft(undefined);
  };

  return (
    <input
      ref={input}
      aria-label={label}
      autoComplete="off"
      maxLength={6}
      value={text}
      onChange={(event) => sheet.setDraft({ text: event.target.value })}
      onBlur={leave}
    />
  );
}
