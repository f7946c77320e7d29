import { chakra } from '@chakra-ui/react';
import { UserRoundPlus } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import {
  cardsToAdd,
  planImport,
  type Holdings,
  type Newcomer,
  type Plan,
} from '@/core/client-import/plan';
import type { ReadRows } from '@/core/client-import/read-rows';
import { CLIENT_LIMITS } from '@/core/domain/client/client';
import { noonOf } from '@/core/domain/day';
import { importClients, readImportHoldings } from '@/device/db/client-import';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { BoundedList } from '@/ui/bounded-list';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/checkbox';
import { Section } from '@/ui/section';
import { Spinner } from '@/ui/spinner';

const STEP = 5;
const MAX_QUOTED = 60;

interface QuestionsProps {
  title: string;
  people: Newcomer[];
  labelOf: (person: Newcomer) => string;
  isTicked: (uuid: string) => boolean;
  onToggle: (uuid: string) => void;
}

function Questions({ title, people, labelOf, isTicked, onToggle }: QuestionsProps): ReactNode {
  if (people.length === 0) return null;
  return (
    <Section title={title}>
      <BoundedList items={people} step={STEP}>
        {(person) => (
          <li key={person.uuid}>
            <Checkbox
              label={labelOf(person)}
              checked={isTicked(person.uuid)}
              onChange={() => onToggle(person.uuid)}
            />
          </li>
        )}
      </BoundedList>
    </Section>
  );
}

const toggled = (set: ReadonlySet<string>, uuid: string): Set<string> =>
  new Set(set.has(uuid) ? [...set].filter((each) => each !== uuid) : [...set, uuid]);

interface PreviewProps {
  read: ReadRows;
  onDone: (added: number) => void;
}

/** Undefined while the plan for these rows is being made. */
function usePlan({ rows }: ReadRows, holdings: Holdings): Plan | undefined {
  const [made, setMade] = useState<{ rows: ReadRows['rows']; plan: Plan }>();
  useEffect(() => {
    let isWanted = true;
    void planImport(rows, holdings).then((plan) => isWanted && setMade({ rows, plan }));
    return () => {
      isWanted = false;
    };
  }, [rows, holdings]);
  return made?.rows === rows ? made.plan : undefined;
}

function Preview({ read, holdings, onDone }: PreviewProps & { holdings: Holdings }): ReactNode {
  const { t, format } = useLanguage();
  const { store } = useAccount();
  const [apart, setApart] = useState<ReadonlySet<string>>(new Set());
  const [readded, setReadded] = useState<ReadonlySet<string>>(new Set());
  const [done, setDone] = useState<number | 'failed'>();
  const plan = usePlan(read, holdings);
  const cards = useMemo(
    () => (plan ? cardsToAdd(plan, { apart, readded }) : []),
    [plan, apart, readded],
  );
  if (!plan) return <Spinner />;
  const findings = [...read.findings, ...plan.findings].sort((one, other) => one.row - other.row);
  const withNotes = cards.filter(({ entry }) => entry.notes).length;

  function apply(): void {
    const work = { salon: holdings.salon, cards, now: now(), onProgress: setDone };
    importClients(store, work).then(onDone, () => setDone('failed'));
  }

  return (
    <>
      <Questions
        title={t('CLIENT_IMPORT_TWICE')}
        people={plan.newcomers.filter(({ rows }) => rows.length > 1)}
        labelOf={({ entry, rows }) =>
          t('CLIENT_IMPORT_ONE_PERSON', {
            name: entry.name,
            rows: format.list(rows.map(({ row }) => String(row))),
          })
        }
        isTicked={(uuid) => !apart.has(uuid)}
        onToggle={(uuid) => setApart(toggled(apart, uuid))}
      />
      <Questions
        title={t('CLIENT_IMPORT_ERASED')}
        people={plan.newcomers.filter(({ wasErased }) => wasErased)}
        labelOf={({ entry }) => t('CLIENT_IMPORT_ADD_AGAIN', { name: entry.name })}
        isTicked={(uuid) => readded.has(uuid)}
        onToggle={(uuid) => setReadded(toggled(readded, uuid))}
      />
      {findings.length > 0 && (
        <Section title={t('CLIENT_IMPORT_FINDINGS', { count: findings.length })}>
          <BoundedList items={findings} step={STEP}>
            {(finding) => (
              <chakra.li key={findings.indexOf(finding)} py="1" overflowWrap="anywhere">
                {t(`CLIENT_IMPORT_FINDING_${finding.kind}`, {
                  row: String(finding.row),
                  value: finding.value.slice(0, MAX_QUOTED),
                  limit: CLIENT_LIMITS.notes,
                })}
              </chakra.li>
            )}
          </BoundedList>
        </Section>
      )}
      <Section title={t('CLIENT_IMPORT_NEW', { count: cards.length })}>
        <BoundedList items={cards} step={STEP}>
          {({ uuid, entry: { name, phone, email, birthDate } }) => (
            <chakra.li key={uuid} py="1" overflowWrap="anywhere">
              <chakra.p fontWeight="semibold">{name}</chakra.p>
              <chakra.p fontSize="sm" color="fg.muted">
                {[phone, email, birthDate && format.date(noonOf(birthDate))]
                  .filter(Boolean)
                  .join(' · ')}
              </chakra.p>
            </chakra.li>
          )}
        </BoundedList>
        {plan.knownCount > 0 && <p>{t('CLIENT_IMPORT_KNOWN', { count: plan.knownCount })}</p>}
      </Section>
      {cards.length > 0 && (
        <>
          <Alert title={t('CLIENT_IMPORT_CONSENT')}>
            {withNotes > 0 && <p>{t('CLIENT_IMPORT_NOTES', { count: withNotes })}</p>}
            {holdings.erased.size > 0 && <p>{t('CLIENT_IMPORT_ERASED_BY_HAND')}</p>}
          </Alert>
          {done === 'failed' && <Alert tone="danger">{t('CLIENT_IMPORT_STOPPED')}</Alert>}
          <Button
            variant="primary"
            icon={UserRoundPlus}
            alignSelf="end"
            busy={typeof done === 'number'}
            onClick={apply}
          >
            {typeof done === 'number'
              ? t('CLIENT_IMPORT_PROGRESS', { done, count: cards.length })
              : t('CLIENT_IMPORT_APPLY', { count: cards.length })}
          </Button>
        </>
      )}
    </>
  );
}

/** The salon is read once, so that the preview stands still while its own cards arrive. */
export function ImportPreview(props: PreviewProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const [holdings, setHoldings] = useState<Holdings | null>();
  useEffect(() => {
    readImportHoldings(store).then(
      (found) => setHoldings(found ?? null),
      () => setHoldings(null),
    );
  }, [store]);
  if (holdings === null) return <Alert>{t('CLIENT_IMPORT_SYNC_FIRST')}</Alert>;
  return holdings ? <Preview {...props} holdings={holdings} /> : <Spinner />;
}
