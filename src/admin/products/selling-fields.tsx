import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { OfferRegion } from '@/core/contract/offer';
import type { PostedProduct } from '@/core/contract/products';
import { useLanguage } from '@/hooks/use-language';
import type { SchemaForm } from '@/ui/form/use-schema-form';
import { TextField } from '@/ui/text-field';
import { Section } from '../kit/section';
import { PhotoField } from './photo-field';
import type { ProductValues } from './product-values';
import { priceFields } from './selling-values';

interface SellingFieldsProps {
  form: SchemaForm<ProductValues, PostedProduct>;
  regions: readonly OfferRegion[];
  /** Is given each upload of a photo as it starts. */
  onUpload: (upload: Promise<unknown>) => void;
}

export function SellingFields({ form, regions, onUpload }: SellingFieldsProps): ReactNode {
  const { t } = useLanguage();
  const photo = useController({ control: form.methods.control, name: 'photo' }).field;
  return (
    <Section title={t('PRODUCT_SELLING')} hint={t('PRODUCT_SELLING_HINT')}>
      <PhotoField
        photo={photo.value}
        error={form.errorOf('photo')}
        onChange={photo.onChange}
        onUpload={onUpload}
      />
      <Grid templateColumns="repeat(auto-fill, minmax(min(15rem, 100%), 1fr))" gap="4">
        <TextField
          label={t('PRODUCT_ARTICLE_NUMBER')}
          autoComplete="off"
          {...form.field('articleNumber')}
        />
        {priceFields(regions, t).map(({ key, label }) => (
          <TextField key={key} label={label} autoComplete="off" {...form.field(`prices.${key}`)} />
        ))}
      </Grid>
    </Section>
  );
}
