import { chakra } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayOf } from '@/core/domain/day';
import type { PriceList } from '@/core/domain/price/price-list';
import { referenceOf } from '@/core/domain/reference';
import { unacknowledged } from '@/core/domain/safety/acknowledgements';
import type { Warning } from '@/core/domain/safety/warning';
import type { Shelf } from '@/core/domain/shelf/shelf';
import type { SavedClient } from '@/device/db/clients';
import type { SavedFormula } from '@/device/db/formulas';
import { UpdateNote } from '@/entities/client/update-note';
import { VisitQuestions } from '@/entities/consent/visit-questions';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { Page } from '@/ui/page';
import { useStorageWrite } from '@/ui/use-storage-write';
import { BenchNotes, Refusals, Warnings } from './bench-notes';
import { Checklist } from './checklist';
import { JarChoice } from './jar-choice';
import { planMixing } from './plan';
import { editProgress, mixingDayOf, type Progress, type ProgressEdit } from './progress';
import { useWakeLock } from './use-wake-lock';

interface BenchProps {
  formula: SavedFormula;
  client: SavedClient | undefined;
  progress: Progress;
  shelf: Shelf;
  priceList: PriceList | undefined;
}

export function Bench({ formula, client, progress, shelf, priceList }: BenchProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const catalogue = useCatalogue();
  const write = useStorageWrite();
  const wakeLock = useWakeLock();
  // Not stored with the ticks, because warnings are health data.
  const [acknowledged, setAcknowledged] = useState<Warning[]>([]);

  const { uuid, id } = formula;
  const plan = planMixing(formula, { catalogue, client, jarBaseSize: progress.jarBaseSize });
  const edit = (change: ProgressEdit): void =>
    write(
      editProgress(store, uuid, (stored) => ({
        begunOn: mixingDayOf(stored, dayOf(now())),
        ...change(stored),
      })),
    );
  const isRefused = plan.refusals.length > 0;
  const isHeldUp = unacknowledged(plan.newWarnings, acknowledged).length > 0;

  const name = t('FORMULA_NUMBERED', { number: String(id ?? referenceOf(uuid)) });
  const open = (
    <ButtonLink to="/formula" search={{ uuid, stage: 'FORMULA' }} variant="quiet" icon={Pencil}>
      {t('MIXING_EDIT_FORMULA')}
    </ButtonLink>
  );
  const lead = (
    <chakra.span fontSize="lg" overflowWrap="anywhere">
      {client ? `${client.name} · ${name}` : name}
    </chakra.span>
  );
  return (
    <Page title={t('MIXING_TITLE')} lead={lead} actions={open}>
      <UpdateNote clientUuid={formula.clientUuid} formula={formula} />
      <VisitQuestions clientUuid={formula.clientUuid} />
      <JarChoice plan={plan} progress={progress} onEdit={edit} />
      <Refusals refusals={plan.refusals} />
      {!isRefused && (
        <Warnings
          warnings={plan.answerable}
          onAcknowledge={isHeldUp ? () => setAcknowledged(plan.newWarnings) : undefined}
        />
      )}
      {!isRefused && !isHeldUp && (
        <Checklist
          key={progress.attempt}
          {...{ plan, progress, client, shelf, priceList }}
          formulaUuid={uuid}
          onEdit={edit}
        >
          <BenchNotes plan={plan} maySleep={wakeLock.isRefused} />
        </Checklist>
      )}
    </Page>
  );
}
