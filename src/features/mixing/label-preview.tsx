import { Flex, chakra } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { LABEL_SIZES, type LabelChoices } from '@/core/domain/jar/label-choices';
import { toLanguageTag } from '@/core/domain/locale';
import type { LabelLayout } from '@/core/pdf/layout/label-pieces';
import type { SavedBatch } from '@/device/db/batches';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Section } from '@/ui/section';
import { SegmentedControl } from '@/ui/segmented-control';
import { Spinner } from '@/ui/spinner';
import { Switch } from '@/ui/switch';
import { useStorageWrite } from '@/ui/use-storage-write';
import { LabelPicture } from './label-picture';
import { chooseForLabels, readLabel, type StoredLabel } from './label-source';

const Note = chakra('p', { base: { fontSize: 'sm', color: 'fg.muted' } });

function useLayout(label: StoredLabel): LabelLayout | 'failed' | undefined {
  const [layout, setLayout] = useState<LabelLayout | 'failed'>();
  useEffect(() => {
    let isCurrent = true;
    void import('./label-file')
      .then(({ previewLabel }) => previewLabel(label))
      .catch(() => 'failed' as const)
      .then((result) => isCurrent && setLayout(result));
    return () => {
      isCurrent = false;
    };
  }, [label]);
  return layout;
}

function Pieces({ label }: { label: StoredLabel }): ReactNode {
  const { t, format } = useLanguage();
  const layout = useLayout(label);
  if (!layout) return <Spinner />;
  if (layout === 'failed') return <Alert tone="warning">{t('LABEL_PREVIEW_FAILED')}</Alert>;
  const { pieces, onCard, lacksRoomForLogo } = layout;
  return (
    <>
      {onCard.length > 0 && (
        <Alert>
          {t('LABEL_CARD_NEEDED', { parts: format.list(onCard.map((part) => t(part))) })}
        </Alert>
      )}
      <Flex wrap="wrap" align="start" gap="3">
        {pieces.map((piece, index) => (
          <chakra.figure key={index} maxW="full">
            <div lang={toLanguageTag(label.batch.language)}>
              <LabelPicture piece={piece} />
            </div>
            <Note as="figcaption" mt="1">
              {t('LABEL_MEASURES', { width: piece.width, height: piece.height })}
            </Note>
          </chakra.figure>
        ))}
      </Flex>
      {lacksRoomForLogo && <Note>{t('LABEL_NO_ROOM_FOR_LOGO')}</Note>}
    </>
  );
}

function Choices({ label: { choices, responsible } }: { label: StoredLabel }): ReactNode {
  const { t } = useLanguage();
  const write = useStorageWrite();
  const choose = (change: Partial<LabelChoices>): void => write(chooseForLabels(change));
  return (
    <Flex wrap="wrap" align="center" gap="3">
      <SegmentedControl
        label={t('LABEL_SIZE')}
        options={LABEL_SIZES.map((value) => ({ value, label: t(`LABEL_SIZE_${value}`) }))}
        value={choices.size}
        onChange={(size) => choose({ size })}
      />
      {responsible?.logo && (
        <Switch
          label={t('LABEL_LOGO')}
          checked={choices.hasLogo}
          onChange={({ target }) => choose({ hasLogo: target.checked })}
        />
      )}
    </Flex>
  );
}

/** The label as it will print, and the choices that this device remembers. */
export function LabelPreview({ batch }: { batch: SavedBatch }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const label = useLiveQuery(() => readLabel(store, batch), [store, batch]);
  return (
    <Section title={t('LABEL_TITLE')}>
      {label && <Choices label={label} />}
      {label && <Pieces label={label} />}
      <Note>{t('LABEL_NO_ASSESSMENT')}</Note>
    </Section>
  );
}
