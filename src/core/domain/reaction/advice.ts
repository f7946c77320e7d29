import type { Reaction } from './reaction';

type Signs = Pick<Reaction, 'symptoms'> & Partial<Pick<Reaction, 'severity'>>;

/** Some signs need a doctor however mild they were rated. */
export function adviceOn({ symptoms, severity }: Signs): 'EMERGENCY' | 'DOCTOR' | 'STOP' {
  if (symptoms.includes('BREATHING')) return 'EMERGENCY';
  const isAlarming = symptoms.includes('SWELLING') || symptoms.includes('BLISTERS');
  return isAlarming || severity === 'SEVERE' ? 'DOCTOR' : 'STOP';
}
