import type { AuditType } from '@/core/contract/audit-types';
import type { ImportReport } from '@/core/contract/catalogue-files';
import type { LocaleKey } from '@/core/domain/locale';
import type { Grid } from '@/core/spreadsheet/grid';
import type { Dialect } from '@/core/spreadsheet/read-spreadsheet';
import type { Db } from '@server/platform/db/tables';
import { readVersions } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { requireLanguages } from '@server/platform/i18n/languages';
import type { Core } from '@server/platform/services';
import { applyPlan } from './apply-plan';
import { checkPlan } from './check-plan';
import { readFile } from './files/read-file';
import { createFindings } from './findings';
import { rememberColumns } from './list/layout';
import { hasPendingScores, writePendingScores } from './pending-scores';
import { unchangedPlan, type Planning } from './plan';
import { rehearse } from './rehearse';
import { reportOf } from './report';
import { readSnapshot } from './snapshot';
import { reachOf, readTouchedRows, recordImport, refreshVersions } from './undo/way-back';

const MAX_ATTEMPTS = 3;

interface ImportRequest extends Partial<Dialect> {
  file: Uint8Array;
  locale: LocaleKey;
  dryRun: boolean;
  rehearse: boolean;
  /** The fingerprint of the preview that was agreed to. */
  expect?: string;
  audit: { username: string; type: AuditType };
  /** Fills in the plan. It reads nothing but its arguments. */
  planFrom: (grids: Grid[], planning: Planning) => Promise<void>;
}

const changesNothing = ({ changes }: ImportReport): boolean => changes.length === 0;

const describe = (report: ImportReport): string =>
  `new products: ${report.createdProducts}, new indicators: ${report.createdIndicators}, ` +
  `new cautions and substances: ${report.createdTerms}, ` +
  `fields: ${report.changedFields}, scores: ${report.changedScores}, offer: ${report.changedOffers}`;

/** Changes whenever the catalogue or its texts do. */
async function readState(db: Db): Promise<string> {
  return JSON.stringify([await readVersions(db), await hasPendingScores(db)]);
}

/** Resolves with undefined if the catalogue changed while the file was being planned against it. */
async function attemptImport(
  services: Core,
  request: ImportRequest,
): Promise<ImportReport | undefined> {
  const { locale, encoding, separator } = request;
  const findings = createFindings();
  const { sheets } = await readFile(request.file, { locale, encoding, separator, findings });
  await writePendingScores(services);
  const [state, snapshot] = await services.snapshot(
    async (db) => [await readState(db), await readSnapshot(db)] as const,
  );
  const planning = { snapshot, plan: unchangedPlan(snapshot), findings, locale };
  await request.planFrom(sheets, planning);
  checkPlan(planning);
  findings.refuseIfFaulty();
  const report = reportOf(planning);
  if ((request.expect ?? report.fingerprint) !== report.fingerprint)
    refuse('STALE', 'IMPORT_STALE');
  if (changesNothing(report)) return report;
  if (request.rehearse) report.rehearsal = await rehearse(planning);
  if (request.dryRun) return report;

  const { plan } = planning;
  const reach = await reachOf(plan);
  const audit = { ...request.audit, message: describe(report), unless: (done: unknown) => !done };
  const applied = await services.write(audit, async (tx) => {
    if ((await readState(tx)) !== state) return undefined;
    const [rows, now] = [await readTouchedRows(tx, reach), services.now()];
    const { ids, isWhole } = await applyPlan(tx, plan, now);
    await rememberColumns(tx, planning);
    return {
      isWhole,
      id: await recordImport(tx, { plan, reach, ids, rows, now, username: audit.username }),
    };
  });
  if (applied?.isWhole === false) {
    await writePendingScores(services);
    await services.write(null, (tx) => refreshVersions(tx, applied.id));
  }
  return applied && report;
}

/** The preview and the import are one plan. It is made outside the write lock, since it takes long. */
export async function runImport(services: Core, request: ImportRequest): Promise<ImportReport> {
  await requireLanguages(services.db, { locale: request.locale });
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const report = await attemptImport(services, request);
    if (report) return report;
  }
  return refuse('UNAVAILABLE', 'ERROR_SERVER_BUSY');
}
