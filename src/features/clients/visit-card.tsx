import { Box, Flex, chakra } from '@chakra-ui/react';
import { Pencil, Repeat } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { referenceOf } from '@/core/domain/reference';
import type { SavedFormula } from '@/device/db/formulas';
import { ColleagueBadge } from '@/entities/account/colleague-badge';
import { FormulaPreview } from '@/entities/formula/formula-preview';
import { HandoverFlag } from '@/entities/formula/handover-flag';
import { MixLink } from '@/entities/formula/mix-link';
import { PdfButton } from '@/entities/formula/pdf-button';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { StateBadge } from '@/ui/state-badge';
import { ChangeList } from './change-list';

interface VisitCardProps {
  formula: SavedFormula;
  /** That of the visit before, if there was one. */
  previous: SavedFormula | undefined;
  children: ReactNode;
}

export function VisitCard({ formula, previous, children }: VisitCardProps): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { indicators } = useCatalogue();
  const headingId = useId();
  const { id, uuid } = formula;
  const conditions = formula.skinIndicatorWithPriorityDtos.map(({ skinIndicatorId }) =>
    nameOf(indicators.get(skinIndicatorId)),
  );
  return (
    <Card as="article" aria-labelledby={headingId} display="grid" gap="4">
      <div>
        <Flex wrap="wrap" align="center" columnGap="3" rowGap="1">
          <chakra.h3 id={headingId} textStyle="subheading" color="accent">
            {format.date(formula.createdDate)}{' '}
            <chakra.span
              ms="2"
              fontFamily="body"
              fontSize="sm"
              color="fg.muted"
              whiteSpace="nowrap"
            >
              {t('FORMULA_NUMBERED', { number: String(id ?? referenceOf(uuid)) })}
            </chakra.span>
          </chakra.h3>
          <ColleagueBadge authorUid={formula.authorUid} />
          {formula.state !== 'synced' && <StateBadge state={formula.state} />}
        </Flex>
        {conditions.length > 0 && <chakra.p color="fg.muted">{format.list(conditions)}</chakra.p>}
      </div>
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
    </Card>
  );
}
