import type { ReactNode } from 'react';
import { identityOf, type Warning } from '@/core/domain/safety/warning';
import { describeWarning } from '@/core/i18n/describe-warning';
import { useLanguage } from '@/hooks/use-language';
import { WarningNote } from '@/ui/warning-note';
import { useWizard } from '../wizard-context';

export function WarningNotes({ warnings }: { warnings: readonly Warning[] }): ReactNode {
  const translator = useLanguage();
  const { catalogue } = useWizard();
  return warnings.map((warning) => (
    <WarningNote key={identityOf(warning)} tone="danger">
      {describeWarning(warning, { catalogue, translator })}
    </WarningNote>
  ));
}
