import { Box, Grid, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { PdfOptions } from '@/core/domain/formula/formula';
import type { MessageKey } from '@/core/i18n/keys';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Switch } from '@/ui/switch';

const SWITCHES: [keyof PdfOptions, MessageKey][] = [
  ['showCompanyData', 'WIZARD_PDF_COMPANY'],
  ['showSpecialMixedProducts', 'WIZARD_CREAM'],
  ['showVolume', 'WIZARD_PDF_VOLUMES'],
  ['showWashProducts', 'KINDS_CLEANING'],
  ['showReadyProducts', 'KINDS_CARE'],
];

interface PdfOptionsDialogProps {
  initial: PdfOptions;
  /** Whether the formula has yet to be saved. */
  willSave: boolean;
  preview: (options: PdfOptions) => ReactNode;
  onGenerate: (options: PdfOptions) => void;
  onClose: () => void;
}

export function PdfOptionsDialog(props: PdfOptionsDialogProps): ReactNode {
  const { initial, willSave, preview, onGenerate, onClose } = props;
  const { t } = useLanguage();
  const [options, setOptions] = useState(initial);
  const footer = (
    <>
      <Button onClick={onClose}>{t('ACTION_CANCEL')}</Button>
      <Button type="submit" variant="primary" data-autofocus>
        {t(willSave ? 'WIZARD_PDF_CONFIRM' : 'WIZARD_PDF_GENERATE')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('WIZARD_PDF_TITLE')}
      width="page"
      footer={footer}
      onSubmit={() => onGenerate(options)}
      onClose={onClose}
    >
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: '20rem minmax(0, 1fr)' }} gap="6">
        <Box alignSelf="start" lg={{ position: 'sticky', top: 0 }}>
          <chakra.p mb="3" color="fg.muted">
            {t(willSave ? 'WIZARD_PDF_HINT' : 'WIZARD_PDF_HINT_SAVED')}
          </chakra.p>
          {SWITCHES.map(([option, label]) => (
            <Switch
              key={option}
              label={t(label)}
              checked={options[option]}
              onChange={(event) => setOptions({ ...options, [option]: event.target.checked })}
            />
          ))}
        </Box>
        {preview(options)}
      </Grid>
    </Dialog>
  );
}
