import { useNavigate } from '@tanstack/react-router';
import { FileText, FlaskConical, Save } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayOf } from '@/core/domain/day';
import { DEFAULT_PDF_OPTIONS, type PdfOptions } from '@/core/domain/formula/formula';
import { hasCream } from '@/core/domain/formula/stages';
import type { Day } from '@/core/domain/jar/shelf-life';
import type { DraftEditor } from '@/device/db/draft-editor';
import type { SavedFormula } from '@/device/db/formulas';
import { choosePdfOptions } from '@/device/db/pdf-choices';
import type { Draft } from '@/device/db/rows';
import { PdfButton, usePdfDelivery } from '@/entities/formula/pdf-button';
import { PdfPreview } from '@/entities/formula/pdf-preview';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { notify } from '@/ui/notify';
import { PdfOptionsDialog } from './pdf-options-dialog';
import { useSaving, type SavePlan } from './use-saving';

const SHARING_A_ROW = { smDown: { flex: '1 1 auto', px: '2', '& svg': { display: 'none' } } };
const MAIN = {
  variant: 'primary',
  icon: FlaskConical,
  minW: { base: '60%', sm: '32' },
  css: SHARING_A_ROW,
} as const;

interface SaveButtonsProps {
  editor: DraftEditor;
  draft: Draft;
  saved: SavedFormula | undefined;
}

/** The main button is the next step: the bench, or without a cream the save and then the sheet. */
export function SaveButtons({ editor, draft, saved }: SaveButtonsProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const navigate = useNavigate();
  const pdf = usePdfDelivery();
  const saving = useSaving(editor);
  const [printing, setPrinting] = useState<SavePlan>();
  const [chosenDay, chooseDay] = useState<Day>();
  const isSaved = saved !== undefined && !draft.dirty;
  // Saving this edit would end a choice of an earlier day: see `chosenReviewDay`.
  const isSameVisit = isSaved || (saved?.chosenAt && dayOf(saved.chosenAt) >= dayOf(now()));
  const reviewOn = chosenDay ?? (isSameVisit ? saved?.reviewOn : undefined);
  const canMix = hasCream(draft.content);

  const save = (plan: SavePlan): void =>
    saving.save(plan, () => notify({ type: 'SUCCESS', message: t('WIZARD_SAVED') }));
  const saveAndMix = (plan: SavePlan): void =>
    saving.save(plan, (formula) => navigate({ to: '/mixing', search: { formula } }));
  const print = (uuid: string, options: PdfOptions): Promise<void> =>
    choosePdfOptions(store, { uuid, options, reviewOn, now: now() }).then(
      () => pdf.deliver({ uuid, event: 'GENERATED' }),
      () => notify({ type: 'ERROR', message: t('PDF_GENERATION_FAILURE') }),
    );
  const generate = (pdfOptions: PdfOptions): void => {
    setPrinting(undefined);
    saving.save({ ...printing, pdfOptions }, (uuid) => print(uuid, pdfOptions));
  };

  return (
    <>
      {isSaved && saved.hasPdf && <PdfButton uuid={saved.uuid} css={SHARING_A_ROW} />}
      <Button
        css={SHARING_A_ROW}
        variant={!canMix && isSaved ? 'primary' : 'secondary'}
        icon={FileText}
        busy={pdf.busy}
        onClick={() => saving.plan(setPrinting)}
      >
        {t('WIZARD_PDF')}
      </Button>
      <Button
        css={SHARING_A_ROW}
        variant={canMix || isSaved ? 'secondary' : 'primary'}
        icon={Save}
        busy={saving.busy}
        onClick={() => saving.plan(save, { always: true })}
      >
        {t('ACTION_SAVE')}
      </Button>
      {canMix && isSaved && (
        <ButtonLink {...MAIN} to="/mixing" search={{ formula: saved.uuid }}>
          {t('MIXING_OPEN')}
        </ButtonLink>
      )}
      {canMix && !isSaved && (
        <Button {...MAIN} busy={saving.busy} onClick={() => saving.plan(saveAndMix)}>
          {t('WIZARD_SAVE_AND_MIX')}
        </Button>
      )}
      {printing && (
        <PdfOptionsDialog
          initial={printing.pdfOptions ?? DEFAULT_PDF_OPTIONS}
          willSave={!isSaved}
          preview={(options) => (
            <PdfPreview
              uuid={printing.newUuid ?? draft.uuid}
              formula={draft.content}
              saved={printing.newUuid ? undefined : saved}
              options={options}
              reviewOn={reviewOn}
              onReviewOn={chooseDay}
            />
          )}
          onGenerate={generate}
          onClose={() => {
            setPrinting(undefined);
            chooseDay(undefined);
          }}
        />
      )}
      {saving.dialog}
      {pdf.dialog}
    </>
  );
}
