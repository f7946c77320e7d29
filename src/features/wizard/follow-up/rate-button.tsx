import { chakra } from '@chakra-ui/react';
import { Gauge } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayOf } from '@/core/domain/day';
import { coursesIn } from '@/core/domain/visit/progress';
import { emptyVisit, type Visit } from '@/core/domain/visit/visit';
import type { SavedClient } from '@/device/db/clients';
import { consentsOf } from '@/device/db/consents';
import { listVisitsOf, type SavedVisit } from '@/device/db/visits';
import { RatingList } from '@/entities/visit/rating-list';
import { VisitDialog } from '@/entities/visit/visit-dialog';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { useWizard } from '../wizard-context';

/** A severity is a fact about the client, so it is saved at once, whatever becomes of the formula. */
export function RateButton({ client }: { client: SavedClient }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const { latest, draft } = useWizard();
  const { uuid, name } = client;
  const visits = useLiveQuery(() => listVisitsOf(store, uuid), [store, uuid]);
  const consents = useLiveQuery(() => consentsOf(store, uuid), [store, uuid]);
  const [open, setOpen] = useState<{ visit: Visit; seen?: SavedVisit }>();
  if (!visits || !consents || consents.choices.healthData === 'refused') return null;

  const today = dayOf(now());
  const ofToday = visits.filter(({ day }) => day === today);
  const ratings = [...coursesIn(ofToday)].flatMap(([skinIndicatorId, points]) =>
    points.map(({ severity }) => ({ skinIndicatorId, severity })),
  );
  function start(): void {
    const formulaUuid = draft().uuid;
    const seen = ofToday.find((visit) => visit.formulaUuid === formulaUuid);
    setOpen({ seen, visit: seen ?? { ...emptyVisit(uuid, today), formulaUuid } });
  }
  return (
    <div>
      <chakra.div fontSize="sm">
        <RatingList ratings={ratings} />
      </chakra.div>
      <Button variant="quiet" icon={Gauge} ms="-3" px="3" onClick={start}>
        {t('RATING_ADD')}
      </Button>
      {open && (
        <VisitDialog
          {...open}
          title={t('RATING')}
          visits={visits}
          conditions={latest().skinIndicatorWithPriorityDtos}
          onChange={(fields) => setOpen({ ...open, visit: { ...open.visit, ...fields } })}
          onClose={() => setOpen(undefined)}
        >
          <chakra.p fontSize="sm" color="fg.muted">
            {t('RATING_HINT', { name })}
          </chakra.p>
        </VisitDialog>
      )}
    </div>
  );
}
