import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { fillOf } from '@/core/domain/jar/jar';
import { useLanguage } from '@/hooks/use-language';
import { useWizard } from '../wizard-context';

/** The total against the jar's maximum: red, and in words, unless the two are equal. */
export function Fill(props: { formula: FormulaContent; align: 'center' | 'end' }): ReactNode {
  const { t, format } = useLanguage();
  const { total, maximum, room } = fillOf(props.formula, useWizard().catalogue.products);
  const gap = { volume: format.volume(Math.abs(room)) };
  return (
    <chakra.p textAlign={props.align} color={room === 0 ? 'accent' : 'danger'}>
      <chakra.span display="block" textStyle="heading">
        {t('WIZARD_FILL', { total: format.volume(total), maximum: format.volume(maximum) })}
      </chakra.span>{' '}
      <chakra.span fontSize="sm" fontWeight={room < 0 ? 'semibold' : undefined}>
        {room === 0 && t('WIZARD_JAR_FULL')}
        {room > 0 && t('WIZARD_JAR_ROOM', gap)}
        {room < 0 && t('WIZARD_JAR_OVER', gap)}
      </chakra.span>
    </chakra.p>
  );
}

export function TotalLine({ formula }: { formula: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  return (
    <Flex align="baseline" justify="space-between" gap="3">
      <chakra.span textStyle="subheading">{t('WIZARD_TOTAL')}</chakra.span>
      <Fill formula={formula} align="end" />
    </Flex>
  );
}
