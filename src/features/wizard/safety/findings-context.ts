import { createContext, use } from 'react';
import type { Findings } from '@/core/domain/safety/check-formula';

/** Apart from the wizard's tools, because it changes with each tap. */
export const FindingsContext = createContext<Findings | undefined>(undefined);

export function useFindings(): Findings {
  const findings = use(FindingsContext);
  if (!findings) throw new Error('useFindings needs a WizardProvider above it');
  return findings;
}
