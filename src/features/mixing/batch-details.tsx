import { Box, Flex, Grid, chakra } from '@chakra-ui/react';
import { Search, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import type { BatchContent } from '@/core/domain/jar/batch';
import { toLanguageTag } from '@/core/domain/locale';
import { referenceOf } from '@/core/domain/reference';
import type { ListRow } from '@/device/db/list-rows';
import type { ListedJar } from '@/device/db/lists';
import { OfferWarning } from '@/entities/product/offer-warning';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import type { Component } from './batch-search';

const Line = chakra('li', {
  base: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr) 5rem',
    gap: '3',
    mx: '-2',
    px: '2',
    py: '1',
    borderRadius: 'sm',
    '&[data-found=true]': { bg: 'warning.subtle', fontWeight: 'semibold' },
  },
});

interface ComponentLineProps {
  component: Component;
  language: BatchContent['language'];
  isFound: boolean;
}

function ComponentLine({ component, language, isFound }: ComponentLineProps): ReactNode {
  const { t, format, nameOf, locale } = useLanguage();
  const { name, lot, originalLot, volume, productId } = component;
  const product = useCatalogue().products.get(productId);
  const nameToday = product && nameOf(product);
  return (
    <Line data-found={isFound}>
      <div>
        <Flex align="center" gap="2" lang={toLanguageTag(nameToday ? locale : language)}>
          {isFound && <Search size="1em" />}
          {nameToday ?? name}
        </Flex>
        {nameToday && nameToday !== name && (
          <Box lang={toLanguageTag(language)} fontSize="sm" fontWeight="normal" color="fg.muted">
            {name}
          </Box>
        )}
        {product?.retired && <OfferWarning retired />}
      </div>
      <Box color={lot ? 'fg' : 'fg.muted'}>
        {lot ? t('MIXING_LOT', { lot }) : t('MIXING_NO_LOT')}
        {originalLot !== undefined && (
          <Box fontSize="sm" fontWeight="normal" color="fg.muted">
            {originalLot ? t('LOT_CORRECTED_FROM', { lot: originalLot }) : t('LOT_ADDED_LATER')}
          </Box>
        )}
      </Box>
      <Box textAlign="end" fontVariantNumeric="tabular-nums">
        {t('VOLUME_ML', { volume: format.volume(volume) })}
      </Box>
    </Line>
  );
}

function Recipient({ batch, client }: Pick<BatchDetailsProps, 'batch' | 'client'>): ReactNode {
  const { t } = useLanguage();
  const absence = t(batch.clientUuid ? 'MIXING_CLIENT_ELSEWHERE' : 'MIXING_WITHOUT_CLIENT');
  return (
    <Flex wrap="wrap" align="center" columnGap="2">
      <UserRound size="1.1em" />
      {client ? (
        <chakra.span me="2" fontWeight="semibold">
          {client.name}
        </chakra.span>
      ) : (
        absence
      )}
      <span>{client?.contact}</span>
    </Flex>
  );
}

interface BatchDetailsProps {
  batch: Omit<ListedJar, keyof ListRow>;
  client: { name: string; contact: string } | undefined;
  /** The components that a search has found. */
  found?: readonly Component[];
}

export function BatchDetails({ batch, client, found = [] }: BatchDetailsProps): ReactNode {
  const { t, format, describeFault } = useLanguage();
  const facts = [
    t('MIXING_MIXED_ON', { date: format.date(noonOf(batch.mixedOn)) }),
    batch.useBy && t('MIXING_USE_BY', { date: format.date(noonOf(batch.useBy)) }),
    t('FORMULA_NUMBERED', { number: referenceOf(batch.formulaUuid) }),
  ];
  return (
    <Grid gap="3" overflowWrap="anywhere">
      <div>
        <Recipient batch={batch} client={client} />
        <chakra.p mt="1" fontSize="sm" color="fg.muted">
          {facts.filter(Boolean).join(' · ')}
        </chakra.p>
      </div>
      {batch.refusal && (
        <Alert tone="danger" title={t('MIXING_BATCH_REFUSED')}>
          {describeFault(batch.refusal)}
        </Alert>
      )}
      <chakra.ul pt="2" borderTopWidth="1px">
        {batch.components.map((component, index) => (
          <ComponentLine
            key={index}
            component={component}
            language={batch.language}
            isFound={found.includes(component)}
          />
        ))}
      </chakra.ul>
    </Grid>
  );
}
