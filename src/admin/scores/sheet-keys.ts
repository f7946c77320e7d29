import type { KeyboardEvent } from 'react';
import { positionAfter } from '../kit/matrix-keys';
import type { Draft, ScoreSheet } from './use-score-sheet';

type Action = (() => void) | undefined;

const STARTS_A_SCORE = /^[\d+\-−]$/;

function actionWhileTyping(event: KeyboardEvent, sheet: ScoreSheet, draft: Draft): Action {
  const { active } = sheet.selection;
  const back = event.shiftKey ? -1 : 1;
  if (event.key === 'Escape') {
    return () => {
      sheet.setDraft(undefined);
      sheet.select(active, { extend: true });
    };
  }
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
    return () => sheet.commit({ fillsSelection: true }) && sheet.select(active, { extend: true });
  }
  // A cell that was scrolled out of view has no field yet to take the next key.
  if (!(event.target instanceof HTMLInputElement) && STARTS_A_SCORE.test(event.key)) {
    return () => sheet.setDraft({ text: (draft.isUntouched ? '' : draft.text) + event.key });
  }
  const onward = {
    Enter: { ...active, row: active.row + back },
    Tab: { ...active, column: active.column + back },
  }[event.key];
  const target = onward ?? positionAfter(event, active, sheet.last);
  return target && (() => sheet.commit() && sheet.select(target));
}

function actionOf(event: KeyboardEvent, sheet: ScoreSheet): Action {
  const { key, shiftKey } = event;
  const { active } = sheet.selection;
  const target = positionAfter(event, active, sheet.last);
  if (target) return () => sheet.select(target, { extend: shiftKey });

  if (event.ctrlKey || event.metaKey) {
    if (key.toLowerCase() === 'z') return () => sheet.travel(shiftKey ? 'redo' : 'undo');
    return key.toLowerCase() === 'y' ? () => sheet.travel('redo') : undefined;
  }
  if (key === 'Delete' || key === 'Backspace') return sheet.clear;
  const opens = key === 'Enter' || key === 'F2';
  if (!opens && !STARTS_A_SCORE.test(key)) return undefined;
  return () => {
    sheet.select(active, { extend: true });
    if (opens) sheet.open();
    else sheet.setDraft({ text: key });
  };
}

/** A spreadsheet's keys. Tab leaves the table, except while a score is being typed. */
export function pressKey(event: KeyboardEvent, sheet: ScoreSheet): void {
  const { draft } = sheet;
  const action =
    draft === undefined ? actionOf(event, sheet) : actionWhileTyping(event, sheet, draft);
  if (!action) return;
  event.preventDefault();
  action();
}
