import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { useWizard } from '../wizard-context';
import { useFindings } from './findings-context';

export function DoctorNote(): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { indicators } = useWizard().catalogue;
  const diseases = useFindings().seeDoctorIds.map((id) => nameOf(indicators.get(id)));
  if (diseases.length === 0) return null;
  return (
    <Alert tone="warning">{t('SAFETY_SEE_DOCTOR', { conditions: format.list(diseases) })}</Alert>
  );
}
