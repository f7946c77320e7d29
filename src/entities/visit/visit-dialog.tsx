import { chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { coursesIn } from '@/core/domain/visit/progress';
import type { Severity, Visit } from '@/core/domain/visit/visit';
import type { MessageKey } from '@/core/i18n/keys';
import { saveVisit, type SavedVisit } from '@/device/db/visits';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Dialog } from '@/ui/dialog';
import { RatingField } from './rating-field';

const PROBLEMS = {
  empty: 'FOLLOW_UP_EMPTY',
  noConsent: 'FOLLOW_UP_NO_CONSENT',
  erased: 'FOLLOW_UP_ERASED',
} as const;

interface VisitDialogProps {
  title: string;
  visit: Visit;
  /** The visit that this one replaces. */
  seen?: SavedVisit;
  /** All of the client's. */
  visits: SavedVisit[];
  /** Those to ask about. */
  conditions: readonly { skinIndicatorId: number }[];
  onChange: (fields: Partial<Visit>) => void;
  onClose: () => void;
  /** Further fields. */
  children?: ReactNode;
}

/** Asks for severities, and saves the visit. None is filled in from before: a skipped one is not "unchanged". */
export function VisitDialog(props: VisitDialogProps): ReactNode {
  const { title, visit, seen, visits, conditions, onChange, onClose, children } = props;
  const { t, nameOf } = useLanguage();
  const { store } = useAccount();
  const { indicators } = useCatalogue();
  const [busy, whileBusy] = useBusy();
  const [opened] = useState(visit);
  const [problem, setProblem] = useState<MessageKey>();
  const [isLeaving, setLeaving] = useState(false);
  const before = coursesIn(visits.filter(({ day }) => day < visit.day));
  const ids = new Set([...conditions, ...visit.severities].map((each) => each.skinIndicatorId));

  const ratingOf = (id: number): Severity | undefined =>
    visit.severities.find(({ skinIndicatorId }) => skinIndicatorId === id)?.severity;
  function rate(id: number, chosen: Severity | undefined): void {
    const severities = [...ids].flatMap((skinIndicatorId) => {
      const severity = skinIndicatorId === id ? chosen : ratingOf(skinIndicatorId);
      return severity === undefined ? [] : { skinIndicatorId, severity };
    });
    onChange({ severities });
  }
  async function save(): Promise<void> {
    const outcome = await saveVisit(store, { visit, seen, now: now() });
    if (outcome === 'saved') onClose();
    else setProblem(PROBLEMS[outcome]);
  }
  const leave = (): void => (visit === opened ? onClose() : setLeaving(true));

  const footer = (
    <>
      {problem && (
        <chakra.div w="full">
          <Alert tone="danger">{t(problem)}</Alert>
        </chakra.div>
      )}
      <Button onClick={leave}>{t('ACTION_CANCEL')}</Button>
      <Button
        variant="primary"
        busy={busy}
        onClick={() => void whileBusy(save).catch(() => setProblem('STORAGE_WRITE_FAILED'))}
      >
        {t('ACTION_SAVE')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} width="prose" footer={footer} onClose={leave}>
      {[...ids].map((id) => (
        <RatingField
          key={id}
          name={nameOf(indicators.get(id))}
          value={ratingOf(id)}
          before={before.get(id)?.at(-1)}
          onChange={(severity) => rate(id, severity)}
        />
      ))}
      {children}
      {isLeaving && (
        <ConfirmDialog
          danger
          title={t('FOLLOW_UP_DISCARD_QUESTION')}
          confirmLabel={t('DRAFT_DISCARD')}
          onConfirm={onClose}
          onClose={() => setLeaving(false)}
        >
          <p>{t('FOLLOW_UP_DISCARD_HINT')}</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
