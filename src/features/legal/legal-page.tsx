import { chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Page } from '@/ui/page';

/** Administrators edit a document as one text: `# ` starts a heading, and `! ` a warning. */
function Line({ text }: { text: string }): ReactNode {
  if (text.startsWith('! ')) return <Alert tone="warning">{text.slice(2)}</Alert>;
  if (!text.startsWith('# ')) return <p>{text}</p>;
  return (
    <chakra.h2 mt="4" textStyle="heading">
      {text.slice(2)}
    </chakra.h2>
  );
}

function LegalPage({ name }: { name: 'PRIVACY' | 'TERMS' | 'IMPRINT' }): ReactNode {
  const { t } = useLanguage();
  const lines = t(`LEGAL_${name}_TEXT`).split(/\s*\n\s*/);
  return (
    <Page title={t(`LEGAL_${name}_TITLE`)} width="prose">
      <Flex direction="column" gap="2" overflowWrap="anywhere">
        {lines.map((text, index) => (
          <Line key={index} text={text} />
        ))}
      </Flex>
    </Page>
  );
}

export const PrivacyPage = (): ReactNode => <LegalPage name="PRIVACY" />;
export const TermsPage = (): ReactNode => <LegalPage name="TERMS" />;
export const ImprintPage = (): ReactNode => <LegalPage name="IMPRINT" />;
