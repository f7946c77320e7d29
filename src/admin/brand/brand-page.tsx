import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { getBrand, PostedBrandSchema, saveBrand } from '@/core/contract/brand';
import type { Brand } from '@/core/domain/brand/brand';
import { LogoField } from '@/entities/account/logo-field';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { notify } from '@/ui/notify';
import { Page } from '@/ui/page';
import { TextField } from '@/ui/text-field';
import { EditorShell } from '../kit/editor-shell';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { useEditor } from '../kit/use-editor';
import { useRead, useWrite } from '../kit/use-endpoint';
import { ColourSample } from './colour-sample';
import { squareIcon } from './square-icon';

const EDITED = { shouldDirty: true, shouldValidate: true };

const valuesOf = ({ accents: _derived, ...values }: Brand) => values;

function BrandEditor({ brand }: { brand: Brand }): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const save = useWrite(saveBrand);
  const editor = useEditor({
    schema: PostedBrandSchema,
    defaultValues: valuesOf(brand),
    reload: async () => valuesOf(await api.call(getBrand)),
    describe: ({ name = '', colour = '' }) => [
      { label: t('BRAND_NAME'), value: name },
      { label: t('BRAND_COLOUR'), value: colour },
    ],
    async onSubmit(body) {
      editor.reopen(valuesOf(await save.mutateAsync({ body })));
      notify({ type: 'SUCCESS', message: t('BRAND_SAVED') });
    },
  });
  const { watch, setValue, reset } = editor.methods;
  const { name = '', colour: typed, logo = null, icon = null } = watch();
  const parsed = v.safeParse(PostedBrandSchema.entries.colour, typed);
  const colour = (parsed.success && parsed.output) || brand.colour;
  const textsOf = (picture: 'LOGO' | 'ICON') => ({
    label: t(`BRAND_${picture}`),
    hint: t(`BRAND_${picture}_HINT`),
    choose: t(`BRAND_${picture}_CHOOSE`),
    remove: t(`BRAND_${picture}_REMOVE`),
  });

  return (
    <EditorShell editor={editor} onCancel={() => reset()}>
      <Section title={t('BRAND_LOOK')} hint={t('BRAND_COLOUR_HINT')}>
        <TextField label={t('BRAND_NAME')} {...editor.field('name')} />
        <Flex align="start" gap="3">
          <TextField label={t('BRAND_COLOUR')} {...editor.field('colour')} />
          <chakra.input
            type="color"
            aria-label={t('BRAND_COLOUR_PICK')}
            mt="7"
            boxSize="control"
            value={colour}
            onChange={({ target }) => setValue('colour', target.value, EDITED)}
          />
        </Flex>
        <ColourSample name={name} colour={colour} />
      </Section>
      <Section title={t('BRAND_PICTURES')} hint={t('BRAND_PICTURES_HINT')}>
        <LogoField
          logo={logo}
          texts={textsOf('LOGO')}
          error={editor.errorOf('logo')}
          onChange={(picture) => setValue('logo', picture, EDITED)}
        />
        <LogoField
          logo={icon}
          texts={textsOf('ICON')}
          shrink={squareIcon}
          error={editor.errorOf('icon')}
          onChange={(picture) => setValue('icon', picture, EDITED)}
        />
      </Section>
    </EditorShell>
  );
}

export function BrandPage(): ReactNode {
  const { t } = useLanguage();
  return (
    <Page title={t('BRAND_TITLE')} lead={t('BRAND_LEAD')} width="prose">
      <Loaded query={useRead(getBrand)}>{(brand) => <BrandEditor brand={brand} />}</Loaded>
    </Page>
  );
}
