import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { LegalText } from '@/ui/legal-text';
import { Page } from '@/ui/page';

function LegalPage({ name }: { name: 'PRIVACY' | 'TERMS' | 'IMPRINT' }): ReactNode {
  const { t } = useLanguage();
  return (
    <Page title={t(`LEGAL_${name}_TITLE`)} width="prose">
      <LegalText text={t(`LEGAL_${name}_TEXT`)} />
    </Page>
  );
}

export const PrivacyPage = (): ReactNode => <LegalPage name="PRIVACY" />;
export const TermsPage = (): ReactNode => <LegalPage name="TERMS" />;
export const ImprintPage = (): ReactNode => <LegalPage name="IMPRINT" />;
