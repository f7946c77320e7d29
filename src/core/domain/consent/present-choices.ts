import type { Consent, Purpose } from './consent';

/** `unasked`: nothing is recorded. `refused`: the client said no, or withdrew a yes. */
export type Choice = 'given' | 'refused' | 'unasked';

type Statement = Pick<Consent, 'choices' | 'signature' | 'seenUuids'> & { uuid: string };

function choiceOf(purpose: Purpose, records: readonly Statement[]): Choice {
  const refusals = records.filter(({ choices }) => choices[purpose] === false);
  const isGiven = records.some(
    ({ choices, signature, seenUuids }) =>
      choices[purpose] && signature && refusals.every(({ uuid }) => seenUuids.includes(uuid)),
  );
  if (isGiven) return 'given';
  return refusals.length > 0 ? 'refused' : 'unasked';
}

/**
 * What one client's consent records come to. A yes counts only if it was signed on a tablet that
 * held every no. No clock is read, so where tablets disagree the more private reading wins.
 * The date of a consent on paper counts for health data alone, and never against a no.
 */
export function presentChoices(
  records: readonly Statement[],
  paperDate: string | null,
): Record<Purpose, Choice> {
  const healthData = choiceOf('healthData', records);
  return {
    healthData: healthData === 'unasked' && paperDate ? 'given' : healthData,
    photos: choiceOf('photos', records),
    statistics: choiceOf('statistics', records),
  };
}
