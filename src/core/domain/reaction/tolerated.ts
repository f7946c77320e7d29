import { wasUsedRegularly, type Visit } from '../visit/visit';
import type { Reaction } from './reaction';

interface History<Jar> {
  jars: readonly Jar[];
  visits: readonly Pick<Visit, 'batchUuid' | 'regularity'>[];
  reactions: readonly Pick<Reaction, 'batchUuid'>[];
}

/** Used regularly, says a follow-up, and never reacted to. Silence and a clear patch test prove too little. */
export function toleratedJars<Jar extends { uuid: string }>(history: History<Jar>): Jar[] {
  const used = new Set(history.visits.filter(wasUsedRegularly).map(({ batchUuid }) => batchUuid));
  const reactedTo = new Set(history.reactions.map(({ batchUuid }) => batchUuid));
  return history.jars.filter(({ uuid }) => used.has(uuid) && !reactedTo.has(uuid));
}
