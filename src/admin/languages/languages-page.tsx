import type { ReactNode } from 'react';
import { getAddableLanguages } from '@/core/contract/languages';
import { getCompleteness } from '@/core/contract/translations';
import { toLocaleKey } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { useRead } from '../kit/use-endpoint';
import { AddableLanguages } from './addable-languages';
import { SystemLanguages } from './system-languages';

export function LanguagesPage(): ReactNode {
  const { t } = useLanguage();
  const completeness = useRead(getCompleteness);
  const addable = useRead(getAddableLanguages);
  return (
    <Page title={t('LANGUAGES_TITLE')} lead={t('LANGUAGES_LEAD')} width="full">
      <Loaded query={completeness}>
        {(languages) => (
          <>
            <SystemLanguages languages={languages} />
            <Section title={t('LANGUAGES_ADD_TITLE')} hint={t('LANGUAGES_ADD_HINT')}>
              <Loaded query={addable}>
                {(locales) => <AddableLanguages locales={locales.map(toLocaleKey)} />}
              </Loaded>
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
