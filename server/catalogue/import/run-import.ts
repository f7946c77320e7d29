import type { AuditType } from '@/core/contract/audit-types';
import type { ImportReport } from '@/core/contract/catalogue-files';
import type { LocaleKey } from '@/core/domain/locale';
import { requireLanguages } from '@server/platform/i18n/languages';
import type { Core } from '@server/platform/services';
import { applyPlan } from './apply-plan';
import type { Grid } from './files/grid';
import { readFile } from './files/read-file';
import { createFindings } from './findings';
import { unchangedPlan, type Planning } from './plan';
import { reportOf } from './report';
import { readSnapshot, type Snapshot } from './snapshot';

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

/** The preview and the import are one plan. The import makes it inside its own transaction. */
export async function runImport(services: Core, request: ImportRequest): Promise<ImportReport> {
  const { locale } = request;
  await requireLanguages(services.db, { locale });
  const findings = createFindings();
  const grids = await readFile(request.file, { locale, findings });

  const planAgainst = async (snapshot: Snapshot): Promise<Planning> => {
    const planning = { snapshot, plan: unchangedPlan(snapshot), findings, locale };
    await request.planFrom(grids, planning);
    findings.refuseIfFaulty();
    return planning;
  };
  if (request.dryRun) return reportOf(await planAgainst(await services.snapshot(readSnapshot)));

  const audit = { ...request.audit, message: describe, unless: changesNothing };
  return services.write<ImportReport>(audit, async (tx) => {
    const planning = await planAgainst(await readSnapshot(tx));
    const report = reportOf(planning);
    if (!changesNothing(report)) await applyPlan(tx, planning.plan, services.now());
    return report;
  });
}
