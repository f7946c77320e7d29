import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { PostedProduct } from '@/core/contract/products';
import { isQuantified, MAX_PASTED_LENGTH } from '@/core/domain/catalogue/composition';
import { parseIngredientList } from '@/core/domain/catalogue/ingredient-list';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import type { SchemaForm } from '@/ui/form/use-schema-form';
import { TextArea } from '@/ui/text-area';
import { WarningNote } from '@/ui/warning-note';
import type { ProductValues } from '../products/product-values';
import { toTyped } from './typed-numbers';

interface CompositionFieldProps {
  form: SchemaForm<ProductValues, PostedProduct>;
  /** Whether the product goes into a jar, whose label needs its percentages. */
  isMixed: boolean;
}

/** Takes a pasted ingredient list, and shows how it was read. */
export function CompositionField({ form, isMixed }: CompositionFieldProps): ReactNode {
  const { t, locale } = useLanguage();
  const pasted = useWatch({ control: form.methods.control, name: 'usage.inci' });
  const read = pasted.length > MAX_PASTED_LENGTH ? [] : parseIngredientList(pasted);
  return (
    <Flex direction="column" gap="2">
      <TextArea
        label={t('USAGE_INCI')}
        hint={t('COMPOSITION_HINT')}
        rows={3}
        spellCheck={false}
        {...form.field('usage.inci')}
      />
      {read.length > 0 && (
        <Flex as="ol" aria-label={t('COMPOSITION_READ')} wrap="wrap" gap="1.5">
          {read.map(({ inci, percent }, place) => (
            <chakra.li key={`${place} ${inci}`} maxW="full">
              <Badge>
                {inci} {percent !== null && <b>{toTyped(percent, locale)}%</b>}
              </Badge>
            </chakra.li>
          ))}
        </Flex>
      )}
      {isMixed && read.length > 0 && !isQuantified(read) && (
        <WarningNote>{t('COMPOSITION_UNQUANTIFIED')}</WarningNote>
      )}
    </Flex>
  );
}
