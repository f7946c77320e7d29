import { useCallback, useState, type ReactNode } from 'react';
import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { acknowledge } from '@/core/domain/formula/formula-edits';
import { acknowledgedIn, unacknowledged } from '@/core/domain/safety/acknowledgements';
import { checkFormula } from '@/core/domain/safety/check-formula';
import { isAboutClient, type Warning } from '@/core/domain/safety/warning';
import type { SavedClient } from '@/device/db/clients';
import type { DraftEditor } from '@/device/db/draft-editor';
import { AcknowledgeDialog } from './acknowledge-dialog';

interface Gate {
  whenAcknowledged: (goOn: () => void) => void;
  dialog: ReactNode;
}

interface Question {
  all: Warning[];
  open: Warning[];
  goOn: () => void;
}

export function useGate(
  editor: DraftEditor,
  catalogue: Catalogue,
  client: SavedClient | undefined,
): Gate {
  const [question, setQuestion] = useState<Question>();

  const pass = useCallback(
    ({ all, goOn }: Question) => {
      setQuestion(undefined);
      editor.edit(acknowledge(all));
      goOn();
    },
    [editor],
  );
  const whenAcknowledged = useCallback(
    (goOn: () => void) => {
      const { content: formula, dirty } = editor.get().draft;
      const { warnings } = checkFormula(formula, catalogue, client);
      // What cannot be checked again, since the client is not on this device, stays on record.
      const unchecked = client ? [] : acknowledgedIn(formula).filter(isAboutClient);
      const open = unacknowledged(warnings, acknowledgedIn(formula));
      const next = { all: [...unchecked, ...warnings], open, goOn };
      if (open.length > 0) setQuestion(next);
      // Dropping an answer whose warning has gone would make an edit of merely looking.
      else if (dirty) pass(next);
      else goOn();
    },
    [editor, catalogue, client, pass],
  );

  const dialog = question && (
    <AcknowledgeDialog
      warnings={question.open}
      onAcknowledge={() => pass(question)}
      onClose={() => setQuestion(undefined)}
    />
  );
  return { whenAcknowledged, dialog };
}
