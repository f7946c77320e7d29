import { Box, Flex, chakra } from '@chakra-ui/react';
import { Pencil, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf } from '@/core/domain/day';
import { referenceOf } from '@/core/domain/reference';
import type { SavedFormula } from '@/device/db/formulas';
import { FormulaPreview } from '@/entities/formula/formula-preview';
import { HandoverFlag } from '@/entities/formula/handover-flag';
import { MixLink } from '@/entities/formula/mix-link';
import { PdfButton } from '@/entities/formula/pdf-button';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { ChangeList } from '../change-list';
import { RowCard } from './row-card';

interface FormulaCardProps {
  formula: SavedFormula;
  /** That of the visit before, if there was one. */
  previous: SavedFormula | undefined;
  children: ReactNode;
}

export function FormulaCard({ formula, previous, children }: FormulaCardProps): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { indicators } = useCatalogue();
  const { id, uuid } = formula;
  const conditions = formula.skinIndicatorWithPriorityDtos.map(({ skinIndicatorId }) =>
    nameOf(indicators.get(skinIndicatorId)),
  );
  return (
    <RowCard
      day={dayOf(formula.createdDate)}
      title={t('FORMULA_NUMBERED', { number: String(id ?? referenceOf(uuid)) })}
      record={formula}
      lead={format.list(conditions)}
    >
      <HandoverFlag goods={formula} />
      <FormulaPreview formula={formula} />
      <Flex wrap="wrap" gap="2">
        <ButtonLink to="/formula" search={{ repeat: uuid }} icon={Repeat}>
          {t('VISIT_REPEAT')}
        </ButtonLink>
        <MixLink formula={formula} />
        <ButtonLink to="/formula" search={{ uuid, stage: 'FORMULA' }} variant="quiet" icon={Pencil}>
          {t('FORMULA_OPEN')}
        </ButtonLink>
        {formula.hasPdf && <PdfButton uuid={uuid} variant="quiet" />}
      </Flex>
      {previous && (
        <Box px="4" py="3" bg="bg" rounded="md">
          <chakra.h4 mb="2" fontWeight="medium">
            {t('VISIT_CHANGES_SINCE', { date: format.date(previous.createdDate) })}
          </chakra.h4>
          <ChangeList before={previous} after={formula} />
        </Box>
      )}
      {children}
    </RowCard>
  );
}
