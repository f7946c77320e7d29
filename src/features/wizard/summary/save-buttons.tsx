import { FileText, Save } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DEFAULT_PDF_OPTIONS, type PdfOptions } from '@/core/domain/formula/formula';
import type { DraftEditor, SaveOptions } from '@/device/db/draft-editor';
import type { SavedFormula } from '@/device/db/formulas';
import type { Draft } from '@/device/db/rows';
import { PdfButton, usePdfDelivery } from '@/entities/formula/pdf-button';
import { PdfPreview } from '@/entities/formula/pdf-preview';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { notify } from '@/ui/notify';
import { useWizard } from '../wizard-context';
import { OverwriteDialog } from './overwrite-dialog';
import { PdfOptionsDialog } from './pdf-options-dialog';

const SHARING_A_ROW = { smDown: { flex: '1 1 auto', px: '2', '& svg': { display: 'none' } } };

type Question = { about: 'pdf' } | { about: 'overwriting'; pdfOptions?: PdfOptions };

interface SaveButtonsProps {
  editor: DraftEditor;
  draft: Draft;
  saved: SavedFormula | undefined;
}

export function SaveButtons({ editor, draft, saved }: SaveButtonsProps): ReactNode {
  const { t } = useLanguage();
  const { whenAcknowledged } = useWizard();
  const pdf = usePdfDelivery();
  const [question, setQuestion] = useState<Question>();
  const [isSaving, whileSaving] = useBusy();
  const wasSaved = draft.createdDate !== null;
  const close = (): void => setQuestion(undefined);

  async function store(options: SaveOptions): Promise<void> {
    const written = await whileSaving(() => editor.save(options)).catch(() => undefined);
    if (!written) notify({ type: 'ERROR', message: t('WIZARD_SAVE_FAILED') });
    else if (options.pdfOptions) await pdf.deliver({ uuid: written.uuid, event: 'GENERATED' });
    else notify({ type: 'SUCCESS', message: t('WIZARD_SAVED') });
  }

  // Checked once more, since a sync may have brought a new caution while a dialog was open.
  const save = (options: SaveOptions): void => {
    close();
    whenAcknowledged(() => void store(options));
  };
  const generate = (pdfOptions: PdfOptions): void => {
    // Without an edit there is nothing that overwriting could lose.
    if (wasSaved && draft.dirty) setQuestion({ about: 'overwriting', pdfOptions });
    else save({ pdfOptions });
  };
  const askOrSave = (): void => {
    if (wasSaved) setQuestion({ about: 'overwriting' });
    else save({});
  };

  return (
    <>
      {saved?.hasPdf && !draft.dirty && (
        <PdfButton uuid={saved.uuid} smDown={{ order: -1, w: 'full' }} />
      )}
      <Button
        css={SHARING_A_ROW}
        icon={FileText}
        busy={pdf.busy}
        onClick={() => whenAcknowledged(() => setQuestion({ about: 'pdf' }))}
      >
        {t('WIZARD_PDF')}
      </Button>
      <Button
        css={SHARING_A_ROW}
        variant="primary"
        icon={Save}
        minW={{ md: '32' }}
        busy={isSaving}
        onClick={() => whenAcknowledged(askOrSave)}
      >
        {t('ACTION_SAVE')}
      </Button>
      {question?.about === 'pdf' && (
        <PdfOptionsDialog
          initial={draft.content.pdfOptions ?? DEFAULT_PDF_OPTIONS}
          preview={(options) => (
            <PdfPreview uuid={draft.uuid} formula={draft.content} saved={saved} options={options} />
          )}
          onGenerate={generate}
          onClose={close}
        />
      )}
      {question?.about === 'overwriting' && (
        <OverwriteDialog
          onChoose={({ asNew }) => save({ asNew, pdfOptions: question.pdfOptions })}
          onClose={close}
        />
      )}
      {pdf.dialog}
    </>
  );
}
