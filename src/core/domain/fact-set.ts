import * as v from 'valibot';
import { TimeSchema } from './values';

// An observed-remove set. An edit states new facts, and retracts only those that its author saw.
// Edits therefore merge in any order and any number of times, and nobody removes a fact unseen.

const TagSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,36}$/));

/** What every fact carries beside its field and value. */
export const FactLabelSchema = v.object({ tag: TagSchema, statedAt: TimeSchema });
export type FactLabel = v.InferOutput<typeof FactLabelSchema>;

/** The tags of the facts that no longer hold. Their values are not kept. */
export const RetractedSchema = v.optional(v.array(TagSchema), () => []);

export interface FactSet<
  Fact extends FactLabel = FactLabel,
  Further extends FactLabel = FactLabel,
> {
  facts: Fact[];
  /** Facts of the kinds that an older release cannot read. Absent where there are none. */
  furtherFacts?: Further[];
  retracted: string[];
}

const orderOf = ({ statedAt, tag }: FactLabel): string => `${statedAt} ${tag}`;

/** The facts that still hold, the oldest first. */
function standingAmong<Fact extends FactLabel>(facts: Fact[], retracted: Set<string>): Fact[] {
  const standing = new Map<string, Fact>();
  for (const each of facts) {
    if (!retracted.has(each.tag) && !standing.has(each.tag)) standing.set(each.tag, each);
  }
  return [...standing.values()].sort((one, other) => (orderOf(one) < orderOf(other) ? -1 : 1));
}

export function joinFacts<Fact extends FactLabel, Further extends FactLabel>(
  ...parts: FactSet<Fact, Further>[]
): FactSet<Fact, Further> {
  const retracted = new Set(parts.flatMap((part) => part.retracted));
  const further = parts.flatMap((part) => part.furtherFacts ?? []);
  const furtherFacts = standingAmong(further, retracted);
  return {
    facts: standingAmong(
      parts.flatMap((part) => part.facts),
      retracted,
    ),
    retracted: [...retracted].sort(),
    // Undefined, and not left out, so that it replaces a list whose last fact has been retracted.
    ...(further.length > 0 && { furtherFacts: furtherFacts.length > 0 ? furtherFacts : undefined }),
  };
}
