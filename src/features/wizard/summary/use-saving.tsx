import { useState, type ReactNode } from 'react';
import { v4 as randomUuid } from 'uuid';
import { productIdsOf, type PdfOptions } from '@/core/domain/formula/formula';
import { fillOf } from '@/core/domain/jar/jar';
import type { DraftEditor } from '@/device/db/draft-editor';
import { findFormula } from '@/device/db/formulas';
import { useAccount } from '@/hooks/account';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { notify } from '@/ui/notify';
import { useWizard } from '../wizard-context';
import { OverwriteDialog } from './overwrite-dialog';

/** What the consultant has decided about a save. */
export interface SavePlan {
  /** Set if the formula is to be saved apart from the one that it was. */
  newUuid?: string;
  /** The switches in force, which a save takes along. */
  pdfOptions: PdfOptions | null;
}

interface Saving {
  /** Asks all that must be answered before a save. An unedited formula is only asked about if `always`. */
  plan: (then: (plan: SavePlan) => void, options?: { always: boolean }) => void;
  /** Goes on with the saved formula's uuid, or says that the save failed. */
  save: (plan: SavePlan, then: (uuid: string) => unknown) => void;
  busy: boolean;
  /** Render it anywhere. */
  dialog: ReactNode;
}

export function useSaving(editor: DraftEditor): Saving {
  const { t, format } = useLanguage();
  const { store } = useAccount();
  const { catalogue, latest, whenAcknowledged } = useWizard();
  const [dialog, setDialog] = useState<ReactNode>();
  const [busy, whileBusy] = useBusy();
  const close = (): void => setDialog(undefined);
  const fail = (): void => notify({ type: 'ERROR', message: t('WIZARD_SAVE_FAILED') });

  function doubt(): string | undefined {
    if (productIdsOf(latest()).length === 0) return t('WIZARD_DOUBT_EMPTY');
    const { total, maximum, room } = fillOf(latest(), catalogue.products);
    if (room >= 0) return undefined;
    return t('WIZARD_DOUBT_OVERFILLED', { total: format.volume(total), maximum });
  }

  function whenSure(goOn: () => void): void {
    const reason = doubt();
    if (!reason) return goOn();
    const confirm = (): void => {
      close();
      goOn();
    };
    setDialog(
      <ConfirmDialog
        title={t('WIZARD_DOUBT_TITLE')}
        confirmLabel={t('WIZARD_SAVE_ANYWAY')}
        onConfirm={confirm}
        onClose={close}
      >
        <p>{reason}</p>
      </ConfirmDialog>,
    );
  }

  async function ask(then: (plan: SavePlan) => void, always: boolean): Promise<void> {
    // Read now: the screen may not yet show a save or a delete of a moment ago.
    await editor.settled();
    const { uuid, createdDate, dirty, content } = editor.get().draft;
    const saved = createdDate === null ? undefined : await findFormula(store, uuid);
    const { pdfOptions } = saved ?? content;
    const decide = ({ asNew }: { asNew: boolean }): void => {
      close();
      then({ pdfOptions, newUuid: asNew ? randomUuid() : undefined });
    };
    const askToOverwrite = (): void =>
      setDialog(<OverwriteDialog onChoose={decide} onClose={close} />);

    // One that was saved and is gone has been deleted, so there is nothing to overwrite.
    if (!saved) whenSure(() => decide({ asNew: createdDate !== null }));
    else if (dirty) whenSure(askToOverwrite);
    else if (always) askToOverwrite();
    else decide({ asNew: false });
  }

  /** Acknowledging is an edit. A print of an unedited formula has its own question, which is none. */
  function whenChecked(isWrite: boolean, goOn: () => void): void {
    const { dirty, createdDate } = editor.get().draft;
    if (isWrite || dirty || createdDate === null) whenAcknowledged(goOn);
    else goOn();
  }

  return {
    busy,
    dialog,
    plan: (then, { always } = { always: false }) =>
      whenChecked(always, () => void whileBusy(() => ask(then, always)).catch(fail)),
    // Checked once more, since a sync may have brought a new caution while a dialog was open.
    save: (plan, then) =>
      whenChecked(plan.newUuid !== undefined, () => {
        const saving = whileBusy(() => editor.save({ ...plan, asNew: Boolean(plan.newUuid) }));
        saving.then(({ uuid }) => then(uuid), fail);
      }),
  };
}
