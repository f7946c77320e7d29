import { chakra } from '@chakra-ui/react';
import { useNavigate } from '@tanstack/react-router';
import { useMemo, type ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import { leaveOut } from '@/core/domain/reaction/leave-out';
import { suspectsIn } from '@/core/domain/reaction/suspects';
import { writeDraft } from '@/device/db/drafts';
import { useOutOfStockIds } from '@/entities/shelf/use-out-of-stock';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Section } from '@/ui/section';
import { useStorageWrite } from '@/ui/use-storage-write';
import { Advice } from './advice';
import { draftWithout } from './draft-without';
import { readCase, type ReactionCase } from './read-case';
import { ReportSection } from './report-section';
import { SuspectList } from './suspect-list';

function CaseDialog({ found, onClose }: { found: ReactionCase; onClose: () => void }): ReactNode {
  const { reaction, client, tolerated, formula } = found;
  const { t, format, nameOf } = useLanguage();
  const { store } = useAccount();
  const catalogue = useCatalogue();
  const outOfStockIds = useOutOfStockIds();
  const navigate = useNavigate();
  const write = useStorageWrite();
  const [busy, whileBusy] = useBusy();
  const { suspects, productIds, staying } = useMemo(() => {
    const leads = suspectsIn(reaction, tolerated, catalogue);
    const conditions = formula.skinIndicatorWithPriorityDtos;
    return {
      suspects: leads,
      ...leaveOut(leads, { catalogue, conditions, client, outOfStockIds }),
    };
  }, [reaction, tolerated, catalogue, formula, client, outOfStockIds]);

  async function proposeWithout(): Promise<void> {
    const draft = draftWithout(
      found,
      {
        catalogue,
        leftOutIds: productIds,
        outOfStockIds,
        compareNames: (one, other) => format.compare(nameOf(one), nameOf(other)),
      },
      now(),
    );
    await writeDraft(store, draft);
    await navigate({ to: '/formula', search: { draft: draft.id } });
  }

  const footer = productIds.length > 0 && (
    <Button variant="primary" busy={busy} onClick={() => write(whileBusy(proposeWithout))}>
      {t('SUSPECTS_PROPOSE')}
    </Button>
  );
  return (
    <Dialog
      title={`${t('REACTION')} · ${format.date(noonOf(reaction.noticedOn))}`}
      width="prose"
      footer={footer}
      onClose={onClose}
    >
      <Advice signs={reaction} />
      <Section title={t('SUSPECTS')}>
        <chakra.p color="fg.muted" fontSize="sm">
          {t('SUSPECTS_LEADS')} {t('SUSPECTS_AGAINST', { count: tolerated.length })}
        </chakra.p>
        <SuspectList suspects={suspects} />
        {staying.length > 0 && (
          <Alert tone="warning">
            {t('SUSPECTS_STAYING', { names: format.list(staying.map(({ name }) => name)) })}
          </Alert>
        )}
      </Section>
      <ReportSection reaction={reaction} />
    </Dialog>
  );
}

/** The advice, the suspects, and the way to a formula without them. */
export function ReactionDialog({
  uuid,
  onClose,
}: {
  uuid: string;
  onClose: () => void;
}): ReactNode {
  const { store } = useAccount();
  const found = useLiveQuery(() => readCase(store, uuid), [store, uuid]);
  return found && <CaseDialog found={found} onClose={onClose} />;
}
