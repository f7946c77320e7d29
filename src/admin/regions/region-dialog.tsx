import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { getRegions, saveRegion, type Region } from '@/core/contract/regions';
import { FINAL_FALLBACK, toLocale, toLocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useAccount } from '@/hooks/account';
import { useSupportedLocales } from '@/hooks/language';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { notify } from '@/ui/notify';
import { SelectField } from '@/ui/select-field';
import { Switch } from '@/ui/switch';
import { TextField } from '@/ui/text-field';
import { StaleNotice } from '../kit/stale-notice';
import { useEditor } from '../kit/use-editor';
import { useWrite } from '../kit/use-endpoint';

const NEW_REGION = { name: '', enabled: false, defaultLocale: toLocale(FINAL_FALLBACK) };

interface RegionDialogProps {
  /** Undefined for a new one. */
  region: Region | undefined;
  onClose: () => void;
}

export function RegionDialog({ region, onClose }: RegionDialogProps): ReactNode {
  const { t, locale } = useLanguage();
  const { api } = useAccount();
  const locales = useSupportedLocales();
  const save = useWrite(saveRegion, { creates: true });
  const opened = region ?? NEW_REGION;

  const form = useEditor({
    schema: saveRegion.body,
    defaultValues: opened,
    async onSubmit(body) {
      const { name } = await save.mutateAsync({ body });
      notify({ type: 'SUCCESS', message: region ? t('ADMIN_SAVED') : t('REGION_ADDED', { name }) });
      onClose();
    },
    reload: async () => (await api.call(getRegions)).find(({ id }) => id === region?.id) ?? opened,
    describe: ({ name, defaultLocale, enabled }) => [
      { label: t('REGION_NAME'), value: name },
      { label: t('REGION_LOCALE'), value: localeName(toLocaleKey(defaultLocale), locale) },
      { label: t('ADMIN_STATUS'), value: t(enabled ? 'ADMIN_ENABLED' : 'ADMIN_DISABLED') },
    ],
  });
  const { field } = useController({ control: form.methods.control, name: 'defaultLocale' });
  const chosen = toLocaleKey(field.value);

  const title = region ? t('ADMIN_EDIT_NAMED', { name: region.name }) : t('REGION_ADD');
  return (
    <FormDialog form={form} title={title} onClose={onClose}>
      {form.changes && <StaleNotice changes={form.changes} />}
      <TextField
        label={t('REGION_NAME')}
        required
        autoComplete="off"
        data-autofocus
        {...form.field('name')}
      />
      <SelectField
        label={t('REGION_LOCALE')}
        hint={t('REGION_LOCALE_HINT')}
        error={form.errorOf('defaultLocale')}
        {...field}
        value={chosen}
        onChange={(event) => field.onChange(toLocale(event.target.value))}
      >
        {[...new Set([...locales, chosen])].map((key) => (
          <option key={key} value={key}>
            {localeName(key, locale)}
          </option>
        ))}
      </SelectField>
      <Switch
        label={t('ADMIN_ENABLED')}
        hint={t('REGION_ENABLED_HINT')}
        {...form.field('enabled')}
      />
    </FormDialog>
  );
}
