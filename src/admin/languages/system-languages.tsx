import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Completeness } from '@/core/contract/translations';
import { REQUIRED_LOCALES, toLocaleKey, type LocaleKey } from '@/core/domain/locale';
import { countryName, languageName, localeName } from '@/core/i18n/locale-names';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { IconButton } from '@/ui/icon-button';
import { TextLink } from '@/ui/text-link';
import { DataTable } from '../kit/data-table';
import { LocaleLabel } from '../kit/locale-label';
import { CompletenessBar } from '../translations/completeness-bar';
import { DeleteLanguageDialog } from './delete-language-dialog';

export function SystemLanguages({ languages }: { languages: Completeness[] }): ReactNode {
  const { t, format, locale: shownIn } = useLanguage();
  const [deleting, setDeleting] = useState<LocaleKey>();
  const rows = languages
    .map((language) => ({ ...language, locale: toLocaleKey(language.locale) }))
    .sort((one, other) =>
      format.compare(countryName(one.locale, shownIn), countryName(other.locale, shownIn)),
    );
  return (
    <>
      <DataTable
        label={t('LANGUAGES_IN_SYSTEM')}
        rows={rows}
        rowKey={(row) => row.locale}
        columns={[
          {
            header: t('LANGUAGES_LANGUAGE'),
            cell: ({ locale }) => <LocaleLabel locale={locale} />,
          },
          { header: t('LANGUAGES_OWN_NAME'), cell: ({ locale }) => languageName(locale, locale) },
          { header: t('LANGUAGES_CODE'), cell: ({ locale }) => locale },
          {
            header: t('LANGUAGES_TRANSLATED'),
            width: '14rem',
            cell: (row) => <CompletenessBar {...row} />,
          },
          {
            header: t('TRANSLATIONS_TITLE'),
            cell: ({ locale, translated, total }) => (
              <TextLink
                to="/local-admin/translate"
                search={translated < total ? { missing: locale } : {}}
              >
                {t(translated < total ? 'LANGUAGES_TRANSLATE' : 'LANGUAGES_REVIEW')}
              </TextLink>
            ),
          },
        ]}
        actions={({ locale }) =>
          REQUIRED_LOCALES.includes(locale) ? (
            <Badge me="2">{t('LANGUAGES_REQUIRED')}</Badge>
          ) : (
            <IconButton
              icon={Trash2}
              label={t('LANGUAGES_DELETE', { name: localeName(locale, shownIn) })}
              onClick={() => setDeleting(locale)}
            />
          )
        }
      />
      {deleting && (
        <DeleteLanguageDialog locale={deleting} onClose={() => setDeleting(undefined)} />
      )}
    </>
  );
}
