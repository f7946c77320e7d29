import type { ReactNode } from 'react';
import { identityOf, type Warning } from '@/core/domain/safety/warning';
import { describeWarning } from '@/core/i18n/describe-warning';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';

export function WarningList({ warnings }: { warnings: readonly Warning[] }): ReactNode {
  const translator = useLanguage();
  const catalogue = useCatalogue();
  return (
    <ul>
      {warnings.map((warning) => (
        <li key={identityOf(warning)}>{describeWarning(warning, { catalogue, translator })}</li>
      ))}
    </ul>
  );
}
