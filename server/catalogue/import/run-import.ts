import type { AuditType } from '@/core/contract/audit-types';
import type { ImportReport } from '@/core/contract/catalogue-files';
import type { LocaleKey } from '@/core/domain/locale';
import type { Grid } from '@/core/spreadsheet/grid';
import type { Db } from '@server/platform/db/tables';
import { readVersions } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { requireLanguages } from '@server/platform/i18n/languages';
import type { Core } from '@server/platform/services';
import { applyPlan } from './apply-plan';
import { readFile } from './files/read-file';
import { createFindings } from './findings';
import { hasPendingScores, writePendingScores } from './pending-scores';
import { unchangedPlan, type Planning } from './plan';
import { reportOf } from './report';
import { readSnapshot } from './snapshot';

const MAX_ATTEMPTS = 3;

interface ImportRequest {
  file: Uint8Array;
  locale: LocaleKey;
  dryRun: boolean;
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
  const { locale } = request;
  const findings = createFindings();
  const grids = await readFile(request.file, { locale, findings });
  await writePendingScores(services);
  const [state, snapshot] = await services.snapshot(
    async (db) => [await readState(db), await readSnapshot(db)] as const,
  );
  const planning = { snapshot, plan: unchangedPlan(snapshot), findings, locale };
  await request.planFrom(grids, planning);
  findings.refuseIfFaulty();
  const report = reportOf(planning);
  if (request.dryRun || changesNothing(report)) return report;

  const audit = { ...request.audit, message: describe(report), unless: (done: boolean) => !done };
  const isApplied = await services.write(audit, async (tx) => {
    if ((await readState(tx)) !== state) return false;
    await applyPlan(tx, planning.plan, services.now());
    return true;
  });
  return isApplied ? report : undefined;
}

/** The preview and the import are one plan. It is made outside the write lock, since it takes long. */
export async function runImport(services: Core, request: ImportRequest): Promise<ImportReport> {
  await requireLanguages(services.db, { locale: request.locale });
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const report = await attemptImport(services, request);
    if (!report) continue;
    await writePendingScores(services);
    return report;
  }
  return refuse('UNAVAILABLE', 'ERROR_SERVER_BUSY');
}
