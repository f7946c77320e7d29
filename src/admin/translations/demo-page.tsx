import { Flex, Grid, chakra } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { getLocales, getTranslationPage } from '@/core/contract/translations';
import { toLanguageTag, toLocaleKey, type LocaleKey } from '@/core/domain/locale';
import { createFormats } from '@/core/i18n/formats';
import type { MessageKey } from '@/core/i18n/keys';
import { createTranslator } from '@/core/i18n/translator';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';
import { TextLink } from '@/ui/text-link';
import { Loaded } from '../kit/loaded';
import { LocaleLabel } from '../kit/locale-label';
import { useRead } from '../kit/use-endpoint';
import { TestMailsButton } from './test-mails-button';

const DEMO_KEY: MessageKey = 'TRANSLATION_DEMO_TEXT';
/** Together they reach the plural forms of most languages. */
const COUNTS = [1, 2, 5];
const SAMPLE = { volume: 47.5, date: '2026-03-02T12:00' };

function DemoCard({
  locale,
  text = '',
}: {
  locale: LocaleKey;
  text: string | undefined;
}): ReactNode {
  const { t } = useLanguage();
  const { roles } = useAccount();
  const titleId = useId();
  const demo = createTranslator([{ locale, texts: { [DEMO_KEY]: text } }]);
  const format = createFormats(locale);
  const values = { volume: format.volume(SAMPLE.volume), date: format.date(SAMPLE.date) };
  return (
    <Card as="section" aria-labelledby={titleId} display="flex" flexDirection="column" gap="3">
      <chakra.h2 id={titleId} textStyle="subheading">
        <LocaleLabel locale={locale} />
      </chakra.h2>
      {text ? (
        <Flex direction="column" gap="1" lang={toLanguageTag(locale)} dir="auto">
          {COUNTS.map((count) => (
            <p key={count}>{demo.t(DEMO_KEY, { ...values, count })}</p>
          ))}
        </Flex>
      ) : (
        <p>
          <TextLink to="/local-admin/translate" search={{ search: DEMO_KEY }}>
            {t('TRANSLATION_DEMO_MISSING')}
          </TextLink>
        </p>
      )}
      {roles.includes('ADMIN') && <TestMailsButton locale={locale} />}
    </Card>
  );
}

export function DemoPage(): ReactNode {
  const { t } = useLanguage();
  const locales = useRead(getLocales);
  const demo = useRead(getTranslationPage, {
    query: { key: DEMO_KEY, search: '', pageNo: 0, pageSize: 1 },
  });
  const back = (
    <ButtonLink to="/local-admin/translate" icon={ArrowLeft}>
      {t('TRANSLATIONS_TITLE')}
    </ButtonLink>
  );
  return (
    <Page
      title={t('TRANSLATION_DEMO_TITLE')}
      lead={t('TRANSLATION_DEMO_LEAD')}
      actions={back}
      width="full"
    >
      <Loaded query={demo}>
        {({ keys: [row] }) => (
          <Loaded query={locales}>
            {(all) => (
              <Grid templateColumns="repeat(auto-fill, minmax(min(26rem, 100%), 1fr))" gap="4">
                {all.map(toLocaleKey).map((locale) => (
                  <DemoCard key={locale} locale={locale} text={row?.texts[locale]?.value} />
                ))}
              </Grid>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
