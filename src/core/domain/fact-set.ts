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

export interface FactSet<Fact extends FactLabel = FactLabel> {
  facts: Fact[];
  retracted: string[];
}

const orderOf = ({ statedAt, tag }: FactLabel): string => `${statedAt} ${tag}`;

/** The facts that still hold, the oldest first. */
export function joinFacts<Fact extends FactLabel>(...parts: FactSet<Fact>[]): FactSet<Fact> {
  const retracted = new Set(parts.flatMap((part) => part.retracted));
  const standing = new Map<string, Fact>();
  for (const each of parts.flatMap((part) => part.facts)) {
    if (!retracted.has(each.tag) && !standing.has(each.tag)) standing.set(each.tag, each);
  }
  return {
    facts: [...standing.values()].sort((one, other) => (orderOf(one) < orderOf(other) ? -1 : 1)),
    retracted: [...retracted].sort(),
  };
}
