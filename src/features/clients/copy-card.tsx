import { Box, Flex, chakra } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { referenceOf } from '@/core/domain/reference';
import type { SavedFormula } from '@/device/db/formulas';
import { ColleagueBadge } from '@/entities/account/colleague-badge';
import { CopyNote } from '@/entities/formula/copy-note';
import { HandoverFlag } from '@/entities/formula/handover-flag';
import { MixLink } from '@/entities/formula/mix-link';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { ChangeList } from './change-list';

interface CopyCardProps {
  copy: SavedFormula;
  original: SavedFormula;
}

/** Another version of a visit's formula, shown inside that visit. */
export function CopyCard({ copy, original }: CopyCardProps): ReactNode {
  const { t } = useLanguage();
  const { id, uuid } = copy;
  return (
    <Box display="grid" gap="3" pt="4" borderTopWidth="1px">
      <CopyNote copy={copy} original={original} isOriginalShown />
      <HandoverFlag goods={copy} />
      <Box px="4" py="3" bg="bg" rounded="md">
        <Flex wrap="wrap" align="center" columnGap="3" mb="2">
          <chakra.h4 fontWeight="medium">
            {t('VISIT_COPY_DIFFERS', { number: String(id ?? referenceOf(uuid)) })}
          </chakra.h4>
          <ColleagueBadge authorUid={copy.authorUid} />
        </Flex>
        <ChangeList before={original} after={copy} />
        <Flex wrap="wrap" gap="2" mt="3">
          <MixLink formula={copy} />
          <ButtonLink
            to="/formula"
            search={{ uuid, stage: 'FORMULA' }}
            variant="quiet"
            icon={Pencil}
          >
            {t('VISIT_COPY_OPEN')}
          </ButtonLink>
        </Flex>
      </Box>
    </Box>
  );
}
