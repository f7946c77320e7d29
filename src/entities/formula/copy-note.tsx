import { Flex } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { referenceOf } from '@/core/domain/reference';
import { markCopy } from '@/device/db/conflicts';
import type { SavedFormula } from '@/device/db/formulas';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { useStorageWrite } from '@/ui/use-storage-write';
import { DeleteDialog } from './delete-dialog';

interface CopyNoteProps {
  copy: SavedFormula;
  original: SavedFormula;
  /** Where it is not, the note leads to it, and does not offer to delete it unseen. */
  isOriginalShown?: boolean;
}

/** Marks a conflict copy, and offers the ways to settle it. */
export function CopyNote({ copy, original, isOriginalShown }: CopyNoteProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [doomed, setDoomed] = useState<SavedFormula>();
  const number = String(original.id ?? referenceOf(original.uuid));
  const settled = { originalUuid: original.uuid, copyUuid: copy.uuid, isSettled: true } as const;
  return (
    <>
      <Alert tone="warning" title={t('FORMULA_COPY_OF', { number })}>
        <p>{t('FORMULA_COPY_HINT')}</p>
        <Flex wrap="wrap" gap="2" mt="3">
          <Button onClick={() => write(markCopy(store, settled, now()))}>
            {t('FORMULA_COPY_KEEP_BOTH')}
          </Button>
          <Button onClick={() => setDoomed(copy)}>{t('FORMULA_COPY_DELETE')}</Button>
          {isOriginalShown ? (
            <Button onClick={() => setDoomed(original)}>
              {t('FORMULA_COPY_DELETE_ORIGINAL', { number })}
            </Button>
          ) : (
            <ButtonLink to="/formula" search={{ uuid: original.uuid, stage: 'FORMULA' }}>
              {t('FORMULA_COPY_OPEN_ORIGINAL', { number })}
            </ButtonLink>
          )}
        </Flex>
      </Alert>
      {doomed && <DeleteDialog formula={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
