import { useNavigate } from '@tanstack/react-router';
import { Download, FlaskConical, Plus, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TEXT_TYPES } from '@/core/contract/text-types';
import {
  ADMIN_ONLY_TYPES,
  getAllowedLocales,
  getCompleteness,
  type Completeness,
} from '@/core/contract/translations';
import { FINAL_FALLBACK, toLocaleKey, type LocaleKey } from '@/core/domain/locale';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { useListState } from '../kit/use-list-state';
import { CompletenessStrip } from './completeness-strip';
import { ExportDialog } from './export-dialog';
import { ImportDialog } from './import-dialog';
import { NewKeyDialog } from './new-key-dialog';
import { TranslationList } from './translation-list';

const KEYS_PER_PAGE = 20;

const isSource = ({ locale }: Completeness): number =>
  Number(toLocaleKey(locale) === FINAL_FALLBACK);
const sourceFirst = (languages: Completeness[]): Completeness[] =>
  languages.toSorted((one, other) => isSource(other) - isSource(one));

/** Of the user's own languages, or else of all, the one that lacks most. */
function leastComplete(languages: Completeness[], own: LocaleKey[]): LocaleKey {
  const byNeed = languages
    .toSorted((one, other) => one.translated - other.translated || isSource(one) - isSource(other))
    .map(({ locale }) => toLocaleKey(locale));
  return byNeed.find((locale) => own.includes(locale)) ?? byNeed[0] ?? FINAL_FALLBACK;
}

export function TranslationsPage(): ReactNode {
  const { t } = useLanguage();
  const navigate = useNavigate();
  const isAdmin = useAccount().roles.includes('ADMIN');
  const list = useListState({
    pageSize: KEYS_PER_PAGE,
    filters: { types: '', missing: '', states: '', language: '', seen: '' },
  });
  const completeness = useRead(getCompleteness);
  const allowed = useRead(getAllowedLocales);
  const [task, setTask] = useState<'add' | 'export' | 'import'>();
  const onClose = (): void => setTask(undefined);

  const editable = {
    locales: allowed.data?.map(toLocaleKey) ?? [],
    types: TEXT_TYPES.filter((type) => isAdmin || !ADMIN_ONLY_TYPES.includes(type)),
  };
  const firstChoice = leastComplete(completeness.data ?? [], editable.locales);
  const files = { locales: editable.locales, firstChoice, onClose };
  const actions = (
    <>
      <ButtonLink to="/local-admin/demo" icon={FlaskConical}>
        {t('TRANSLATION_DEMO_TITLE')}
      </ButtonLink>
      {editable.locales.length > 0 && (
        <>
          <Button icon={Download} onClick={() => setTask('export')}>
            {t('TEXT_EXPORT')}
          </Button>
          <Button icon={Upload} onClick={() => setTask('import')}>
            {t('TEXT_IMPORT')}
          </Button>
          <Button variant="primary" icon={Plus} onClick={() => setTask('add')}>
            {t('TRANSLATION_NEW')}
          </Button>
        </>
      )}
    </>
  );
  return (
    <Page
      title={t('TRANSLATIONS_TITLE')}
      lead={t('TRANSLATIONS_LEAD')}
      actions={actions}
      width="full"
    >
      <Loaded query={completeness}>
        {(languages) => (
          <>
            <CompletenessStrip languages={sourceFirst(languages)} />
            <Loaded query={allowed}>
              {(locales) => (
                <>
                  {locales.length === 0 && <Alert>{t('TRANSLATIONS_READ_ONLY')}</Alert>}
                  <TranslationList
                    list={list}
                    locales={sourceFirst(languages).map(({ locale }) => toLocaleKey(locale))}
                    firstChoice={firstChoice}
                    editable={editable}
                  />
                </>
              )}
            </Loaded>
          </>
        )}
      </Loaded>
      {task === 'export' && <ExportDialog {...files} />}
      {task === 'import' && <ImportDialog {...files} />}
      {task === 'add' && (
        <NewKeyDialog
          {...editable}
          onCreated={(key) =>
            void navigate({ to: '/local-admin/translate', search: { search: key } })
          }
          onClose={onClose}
        />
      )}
    </Page>
  );
}
