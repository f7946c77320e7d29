import { useEffect, useState, type ReactNode } from 'react';
import { toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import type { SavedClient } from '@/device/db/clients';
import type { HandOver } from '@/device/db/device-store';
import { useClient } from '@/entities/client/use-clients';
import { useConsents } from '@/entities/consent/use-consents';
import { loadPrintLanguage } from '@/hooks/print-language';
import { LanguageContext, useLanguage, type Language } from '@/hooks/use-language';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { IntakeForm } from './intake-form';

/** Loaded once for each choice, so that the wording cannot change while the client reads it. */
function useClientLanguage(wanted: LocaleKey | null): Language | undefined {
  const own = useLanguage();
  const [fallback] = useState(own);
  const [language, setLanguage] = useState<Language>();
  useEffect(() => {
    let isWanted = true;
    void loadPrintLanguage(wanted)
      .catch(() => fallback)
      .then((loaded) => isWanted && setLanguage(loaded));
    return () => {
      isWanted = false;
    };
  }, [wanted, fallback]);
  return language;
}

function InClientLanguage(props: { client: SavedClient; isSigned: boolean }): ReactNode {
  const { client, isSigned } = props;
  const consents = useConsents(client.uuid);
  const [locale, setLocale] = useState(client.language);
  const language = useClientLanguage(locale);
  if (!language || !consents) return <Spinner />;
  const { t } = language;
  return (
    <LanguageContext value={language}>
      <div lang={toLanguageTag(language.locale)}>
        {isSigned ? (
          <Page
            width="prose"
            title={t('INTAKE_THANKS')}
            lead={t('INTAKE_THANKS_HINT')}
            headingRef={(heading) => heading?.focus()}
          />
        ) : (
          <IntakeForm
            client={client}
            consents={consents.records}
            locale={locale}
            onLocale={setLocale}
          />
        )}
      </div>
    </LanguageContext>
  );
}

export function ClientSide({ handOver }: { handOver: HandOver }): ReactNode {
  const { t } = useLanguage();
  const client = useClient(handOver.clientUuid);
  if (client === undefined) return <Spinner />;
  if (!client) return <Page width="prose" title={t('INTAKE_GONE')} lead={t('INTAKE_GONE_HINT')} />;
  return <InClientLanguage client={client} isSigned={handOver.signed !== undefined} />;
}
