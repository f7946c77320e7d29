import { Box, Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import type { SavedFormula } from '@/device/db/formulas';
import { FormulaPreview } from '@/entities/formula/formula-preview';
import { WithCatalogue } from '@/entities/product/with-catalogue';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { ClientLine } from './client-line';
import { formulaTitle } from './describe-entry';
import { commentsOf } from './differences';

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div>
      <chakra.p mb="1" textStyle="eyebrow" color="fg.muted">
        {title}
      </chakra.p>
      <chakra.p whiteSpace="pre-line" overflowWrap="anywhere">
        {lines.join('\n')}
      </chakra.p>
    </div>
  );
}

/** The two sides may differ in a priority or a comment alone, so a preview is not enough. */
function Contents({ formula }: { formula: FormulaContent }): ReactNode {
  const { t, nameOf } = useLanguage();
  const { indicators } = useCatalogue();
  const conditions = formula.skinIndicatorWithPriorityDtos.map(
    ({ skinIndicatorId, priority }) =>
      `${nameOf(indicators.get(skinIndicatorId))} · ${t(`PRIORITY_${priority}`)}`,
  );
  return (
    <>
      <Lines title={t('HOME_INDICATORS')} lines={conditions} />
      <FormulaPreview formula={formula} />
      <Lines title={t('CONFLICT_COMMENTS')} lines={commentsOf(formula).filter(Boolean)} />
    </>
  );
}

export function FormulaSide(props: { label: string; formula?: SavedFormula }): ReactNode {
  const { label, formula } = props;
  const language = useLanguage();
  const { t, format } = language;
  return (
    <Flex
      as="section"
      aria-label={label}
      direction="column"
      gap="3"
      p="4"
      rounded="md"
      borderWidth="1px"
    >
      <Flex align="flex-start" justify="space-between" gap="3">
        <Box minW={0}>
          <chakra.h4 fontWeight="semibold">{label}</chakra.h4>
          <chakra.p fontSize="sm" color="fg.muted">
            {formula
              ? `${formulaTitle(language, formula)} · ${format.dateTime(formula.modifiedDate)}`
              : t('CONFLICT_SIDE_GONE')}
          </chakra.p>
        </Box>
        {formula && (
          <ButtonLink
            to="/formula"
            search={{ uuid: formula.uuid, stage: 'FORMULA' }}
            flexShrink={0}
          >
            {t('FORMULA_OPEN')}
          </ButtonLink>
        )}
      </Flex>
      {formula && <ClientLine uuid={formula.clientUuid} />}
      <WithCatalogue fallback={<span />}>{formula && <Contents formula={formula} />}</WithCatalogue>
    </Flex>
  );
}
