import { useRef, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { Outline } from '@/core/contract/entries';
import type { OfferRegion } from '@/core/contract/offer';
import { getProduct, saveProduct, type AdminProduct } from '@/core/contract/products';
import { getRegions } from '@/core/contract/regions';
import { getSafetyTerms, type SafetyTerms } from '@/core/contract/safety';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { describeEntry } from '../entries/describe-entry';
import { EditorPage } from '../entries/editor-page';
import { EntryForm } from '../entries/entry-form';
import {
  copiedId,
  useEditorTarget,
  useOpenedValues,
  type EditorTarget,
} from '../entries/use-editor-target';
import { useReturnToList } from '../entries/use-return-to-list';
import { Loaded } from '../kit/loaded';
import { useEditor } from '../kit/use-editor';
import { useRead, useWrite } from '../kit/use-endpoint';
import { describeSafety } from '../safety/describe-safety';
import { SafetyFields } from '../safety/safety-fields';
import { UsageFields } from '../safety/usage-fields';
import { JarFields } from './jar-fields';
import { KindFields } from './kind-fields';
import { KindWarning } from './kind-warning';
import { productSchema, toProductValues } from './product-values';
import { SellingFields } from './selling-fields';
import { describeSelling } from './selling-values';

interface ProductFormProps {
  target: EditorTarget;
  product: AdminProduct | undefined;
  outline: Outline;
  terms: SafetyTerms;
  regions: readonly OfferRegion[];
}

function ProductForm({ target, product, outline, terms, regions }: ProductFormProps): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { api } = useAccount();
  const { locales, indicators, products } = outline;
  const options = { locales, terms, regions, language };
  const opened = useOpenedValues(target, {
    ...toProductValues(product, options),
    // An article number belongs to one product.
    ...(target.mode === 'clone' && { articleNumber: '' }),
  });
  const photoUpload = useRef<Promise<unknown>>(undefined);
  const save = useWrite(saveProduct, { refetch: false, creates: true });
  const leave = useReturnToList('/admin/products');

  const editor = useEditor({
    schema: productSchema(opened),
    defaultValues: opened,
    async onSubmit(body) {
      await photoUpload.current;
      const photo: string = editor.methods.getValues('photo');
      await save.mutateAsync({ body: { ...body, photo, copyOf: copiedId(target) } });
      await leave.afterSave();
    },
    async reload() {
      const stored = await api.call(getProduct, { query: { id: target.id } });
      return toProductValues(stored, options);
    },
    describe: (values) => [
      ...describeEntry(values, language, indicators),
      {
        label: t('PRODUCT_JARS'),
        value: values.jarSizes.map((jar) => t('PRODUCT_JAR_SUMMARY', jar)).join('\n'),
      },
      ...describeSelling(values, regions, t),
      ...describeSafety(values, { language, terms, products }),
    ],
  });
  const kind = useController({ control: editor.methods.control, name: 'kind' }).field;

  return (
    <EntryForm
      editor={editor}
      list="products"
      opened={opened}
      others={indicators}
      onCancel={leave.cancel}
      kindFields={<KindFields kind={kind.value} onChange={kind.onChange} />}
      notice={target.mode === 'edit' && <KindWarning from={opened.kind} to={kind.value} />}
    >
      {kind.value === 'BASE' && <JarFields form={editor} />}
      <SafetyFields
        form={editor}
        kind={kind.value}
        terms={terms}
        others={products.filter(({ id }) => id !== opened.id)}
      />
      <UsageFields form={editor} kind={kind.value} locales={locales} />
      <SellingFields
        form={editor}
        regions={regions}
        onUpload={(upload) => void (photoUpload.current = upload)}
      />
    </EntryForm>
  );
}

export function ProductEditor(): ReactNode {
  const { t } = useLanguage();
  const target = useEditorTarget();
  const stored = useRead(getProduct, { query: { id: target.id }, enabled: target.mode !== 'new' });
  const safetyTerms = useRead(getSafetyTerms);
  const allRegions = useRead(getRegions);
  const titles = { new: t('PRODUCT_NEW'), edit: t('PRODUCT_EDIT'), clone: t('PRODUCT_CLONE') };
  return (
    <EditorPage target={target} stored={stored} titles={titles}>
      {(product, outline) => (
        <Loaded query={safetyTerms}>
          {(terms) => (
            <Loaded query={allRegions}>
              {(regions) => <ProductForm {...{ target, product, outline, terms, regions }} />}
            </Loaded>
          )}
        </Loaded>
      )}
    </EditorPage>
  );
}
