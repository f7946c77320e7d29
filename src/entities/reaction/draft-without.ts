import { withEdit } from '@/core/domain/formula/consultation';
import { emptyFormula } from '@/core/domain/formula/formula';
import { jarOf } from '@/core/domain/jar/jar';
import { applyProposal } from '@/core/domain/proposal/apply-proposal';
import { propose, type ProposalRequest } from '@/core/domain/proposal/propose';
import { holding, newDraft } from '@/device/db/drafts';
import type { Draft } from '@/device/db/rows';
import type { ReactionCase } from './read-case';

type Request = Pick<ProposalRequest, 'catalogue' | 'compareNames' | 'outOfStockIds'> & {
  leftOutIds: number[];
};

/** A new consultation for the jar's conditions. Where those are unknown, it begins by asking. */
export function draftWithout(
  { client, formula }: ReactionCase,
  request: Request,
  now: string,
): Draft {
  const conditions = formula.skinIndicatorWithPriorityDtos;
  const draft: Draft = {
    ...newDraft(now),
    content: {
      ...emptyFormula(),
      clientUuid: client.uuid,
      skinIndicatorWithPriorityDtos: conditions,
    },
    leftOutIds: request.leftOutIds,
    isFromScratch: false,
  };
  if (conditions.length === 0) return draft;

  const jarVolume = jarOf(formula, request.catalogue.products).maxVolumeSuggestion;
  const proposal = propose({ ...request, conditions, jarVolume, client });
  const content = applyProposal(proposal)(draft.content);
  const work = withEdit(draft, content, { proposed: { proposal, jarVolume } });
  return holding(draft, { ...work, stage: 'FORMULA' });
}
