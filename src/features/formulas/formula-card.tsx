import { Box, Flex, chakra } from '@chakra-ui/react';
import { Pencil, Trash2 } from 'lucide-react';
import { memo, useId, type ReactNode } from 'react';
import { referenceOf } from '@/core/domain/reference';
import type { SavedFormula } from '@/device/db/formulas';
import { CopyNote } from '@/entities/formula/copy-note';
import { FormulaPreview } from '@/entities/formula/formula-preview';
import { MixLink } from '@/entities/formula/mix-link';
import { PdfButton } from '@/entities/formula/pdf-button';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { IconButton } from '@/ui/icon-button';
import { StateBadge } from '@/ui/state-badge';
import { TextLink } from '@/ui/text-link';

/** On a phone it would wrap onto a line of its own. */
const IN_CORNER = { position: 'absolute', top: '3', insetEnd: '2' };

interface FormulaCardProps {
  formula: SavedFormula;
  client: { uuid: string; name: string } | undefined;
  /** Given while the formula is an unsettled conflict copy. */
  original: SavedFormula | undefined;
  onDelete: (formula: SavedFormula) => void;
}

export const FormulaCard = memo(function FormulaCard({
  formula,
  client,
  original,
  onDelete,
}: FormulaCardProps): ReactNode {
  const { t, format, describeFault } = useLanguage();
  const headingId = useId();
  const numberId = useId();
  const { id, uuid, refusal } = formula;
  const reference = referenceOf(uuid);
  const numbered = t('FORMULA_NUMBERED', { number: String(id ?? reference) });
  const created = format.dateTime(formula.createdDate);
  const modified = format.dateTime(formula.modifiedDate);
  const dates = t(created === modified ? 'FORMULA_CREATED' : 'FORMULA_DATES', {
    created,
    modified,
  });
  return (
    <Card
      as="article"
      aria-labelledby={client ? `${headingId} ${numberId}` : headingId}
      position="relative"
      display="grid"
      gap="4"
    >
      <Flex wrap="wrap" align="flex-start" gap="3">
        <Box flex="1 1 16rem" minW={0}>
          <Flex wrap="wrap" align="center" columnGap="3" smDown={{ pe: '8' }}>
            <chakra.h2 id={headingId} textStyle="heading" color="accent" overflowWrap="anywhere">
              {client ? (
                <TextLink
                  to="/clients/$uuid"
                  params={{ uuid: client.uuid }}
                  display="block"
                  py="2.5"
                >
                  {client.name}
                </TextLink>
              ) : (
                numbered
              )}
            </chakra.h2>
            {client && (
              <Box id={numberId} fontWeight="medium">
                {numbered}
              </Box>
            )}
            {id !== null && (
              <Box fontFamily="mono" fontSize="sm" color="fg.muted">
                {reference}
              </Box>
            )}
            <StateBadge state={formula.state} />
          </Flex>
          <chakra.p mt="1" fontSize="sm" color="fg.muted">
            {dates}
          </chakra.p>
        </Box>
        <Flex wrap="wrap" gap={{ base: '1', sm: '2' }}>
          {formula.hasPdf && <PdfButton uuid={uuid} variant="quiet" />}
          <MixLink formula={formula} />
          <ButtonLink to="/formula" search={{ uuid, stage: 'FORMULA' }} icon={Pencil}>
            {t('FORMULA_OPEN')}
          </ButtonLink>
          <IconButton
            icon={Trash2}
            label={t('ACTION_DELETE')}
            smDown={IN_CORNER}
            onClick={() => onDelete(formula)}
          />
        </Flex>
      </Flex>
      {refusal && (
        <Alert tone="danger" title={t('FORMULA_REFUSED')}>
          {describeFault(refusal)}
        </Alert>
      )}
      {original && <CopyNote copy={formula} original={original} />}
      <FormulaPreview formula={formula} />
    </Card>
  );
});
