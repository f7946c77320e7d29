import { Box, Flex } from '@chakra-ui/react';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { MAX_JAR_SIZES, type PostedProduct } from '@/core/contract/products';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import type { SchemaForm } from '@/ui/form/use-schema-form';
import { IconButton } from '@/ui/icon-button';
import { TextField } from '@/ui/text-field';
import { Section } from '../kit/section';
import { toJarValues, type ProductValues } from './product-values';

const NEW_JAR = { baseSize: 44, maxVolumeSuggestion: 50, recommendedInput: 0.5, increment: 1 };

const VOLUMES = [
  ['baseSize', 'PRODUCT_JAR_BASE'],
  ['maxVolumeSuggestion', 'PRODUCT_JAR_MAXIMUM'],
  ['recommendedInput', 'PRODUCT_JAR_START'],
  ['increment', 'PRODUCT_JAR_STEP'],
] as const;

export function JarFields({ form }: { form: SchemaForm<ProductValues, PostedProduct> }): ReactNode {
  const { t, format } = useLanguage();
  const jars = useFieldArray({ control: form.methods.control, name: 'jarSizes' });
  return (
    <Section title={t('PRODUCT_JARS')} hint={t('PRODUCT_JARS_HINT')}>
      {jars.fields.map(({ id }, index) => (
        <Flex
          key={id}
          as="fieldset"
          aria-label={t('PRODUCT_JAR', { number: index + 1 })}
          wrap="wrap"
          align="flex-start"
          gap="4"
        >
          {VOLUMES.map(([name, label]) => (
            <Box key={name} flex="1 1 12rem">
              <TextField
                label={t(label)}
                inputMode="decimal"
                autoComplete="off"
                required
                {...form.field(`jarSizes.${index}.${name}`)}
              />
            </Box>
          ))}
          <IconButton
            icon={Trash2}
            label={t('PRODUCT_JAR_REMOVE', { number: index + 1 })}
            onClick={() => jars.remove(index)}
            mt="7"
          />
        </Flex>
      ))}
      <Button
        icon={Plus}
        alignSelf="flex-start"
        disabled={jars.fields.length >= MAX_JAR_SIZES}
        onClick={() => jars.append(toJarValues(NEW_JAR, format))}
      >
        {t('PRODUCT_JAR_ADD')}
      </Button>
    </Section>
  );
}
