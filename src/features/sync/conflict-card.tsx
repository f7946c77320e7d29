import { Box, Flex, Grid, chakra } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { markAsSeen, type Conflict } from '@/device/db/conflicts';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { useStorageWrite } from '@/ui/use-storage-write';
import { formulaTitle } from './describe-entry';
import { FormulaSide } from './formula-side';

const EXPLANATIONS = {
  copied: 'CONFLICT_COPIED',
  deleteOverruled: 'CONFLICT_NOT_DELETED',
} as const;

export function ConflictCard({ conflict }: { conflict: Conflict }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { store } = useAccount();
  const write = useStorageWrite();
  const headingId = useId();
  const { kind, uuid, original, copy } = conflict;
  return (
    <Card as="article" aria-labelledby={headingId} display="grid" gap="4">
      <Flex wrap="wrap" align="flex-start" gap="3">
        <Box flex="1 1 18rem" minW={0}>
          <chakra.h3 id={headingId} textStyle="subheading" color="accent">
            {formulaTitle(language, original ?? { uuid })}
          </chakra.h3>
          <chakra.p maxW="prose">{t(EXPLANATIONS[kind])}</chakra.p>
        </Box>
        <Button icon={Check} onClick={() => write(markAsSeen(store, conflict))}>
          {t('CONFLICT_SEEN')}
        </Button>
      </Flex>
      <Grid templateColumns="repeat(auto-fit, minmax(min(18rem, 100%), 1fr))" gap="4">
        {kind === 'copied' && <FormulaSide label={t('CONFLICT_MINE')} formula={copy} />}
        <FormulaSide label={t('CONFLICT_THEIRS')} formula={original} />
      </Grid>
    </Card>
  );
}
