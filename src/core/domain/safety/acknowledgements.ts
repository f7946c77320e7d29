import {
  identityOf,
  isFirstKind,
  type FirstWarning,
  type FurtherWarning,
  type Warning,
} from './warning';

/** The two lists in which a formula or a jar keeps its answered warnings. */
export interface Acknowledging {
  acknowledgements: FirstWarning[];
  furtherAcknowledgements?: FurtherWarning[];
}

export const acknowledgedIn = (record: Acknowledging): Warning[] => [
  ...record.acknowledgements,
  ...(record.furtherAcknowledgements ?? []),
];

/** Puts each warning in its list. A second list that exists stays, since leaving it out clears nothing. */
export function withAcknowledged<Kept extends Acknowledging>(
  record: Kept,
  warnings: readonly Warning[],
): Kept {
  const further = warnings.filter((warning) => !isFirstKind(warning));
  const hasFurther = further.length > 0 || record.furtherAcknowledgements !== undefined;
  return {
    ...record,
    acknowledgements: warnings.filter(isFirstKind),
    ...(hasFurther && { furtherAcknowledgements: further }),
  };
}

const doseOf = (warning: Warning): number => ('percent' in warning ? warning.percent : 0);
const limitOf = (warning: Warning): number =>
  'limitPercent' in warning ? warning.limitPercent : 0;
const recallsOf = (warning: Warning): string[] =>
  (warning.kind === 'RECALLED' && warning.recallUuids) || [];

/** A higher dose, a tighter limit or a further recall is no longer what the consultant agreed to. */
function covers(acknowledged: Warning, warning: Warning): boolean {
  return (
    identityOf(acknowledged) === identityOf(warning) &&
    doseOf(warning) <= doseOf(acknowledged) &&
    limitOf(warning) >= limitOf(acknowledged) &&
    recallsOf(warning).every((uuid) => recallsOf(acknowledged).includes(uuid))
  );
}

/** The warnings that stand between the consultant and the next stage. */
export function unacknowledged(
  warnings: readonly Warning[],
  acknowledgements: readonly Warning[],
): Warning[] {
  return warnings.filter((warning) => !acknowledgements.some((kept) => covers(kept, warning)));
}

/**
 * What to save and print: the acknowledged warnings with today's figures. One that has gone, or
 * has grown worse, drops out.
 */
export function stillAcknowledged(
  warnings: readonly Warning[],
  acknowledgements: readonly Warning[],
): Warning[] {
  return warnings.filter((warning) => acknowledgements.some((kept) => covers(kept, warning)));
}
