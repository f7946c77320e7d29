import { pendingScoresJob } from './catalogue/import/pending-scores';
import { pruneJob } from './platform/jobs/prune-job';
import type { Job } from './platform/jobs/runner';
import { mailJob } from './platform/mail/mail-job';
import { severeReportJob } from './records/reactions/mail-job';
import { recallMailJob } from './records/recalls/mail-job';

export const JOBS: Job[] = [severeReportJob, recallMailJob, mailJob, pruneJob, pendingScoresJob];
