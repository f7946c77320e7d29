import { getOpenApi } from '@/core/contract/system';
import { indicatorRoutes } from './catalogue/entries/indicator-routes';
import { outlineRoutes } from './catalogue/entries/outline-routes';
import { productPhotoRoutes } from './catalogue/entries/photo-routes';
import { productRoutes } from './catalogue/entries/product-routes';
import { retirementRoutes } from './catalogue/entries/retirement-routes';
import { evaluationRoutes } from './catalogue/evaluations/routes';
import { importRoutes } from './catalogue/import/routes';
import { offerRoutes } from './catalogue/offer/routes';
import { readinessRoutes } from './catalogue/readiness/routes';
import { safetyRoutes } from './catalogue/safety/routes';
import { synonymRoutes } from './catalogue/safety/synonyms';
import { scoreRoutes } from './catalogue/scores/routes';
import { userRoutes } from './identity/accounts/user-routes';
import { deviceRoutes } from './identity/logins/device-routes';
import { loginRoutes } from './identity/logins/login-routes';
import { passwordChangeRoutes } from './identity/passwords/change-routes';
import { passwordResetRoutes } from './identity/passwords/reset-routes';
import { adminRoutes } from './identity/people/admin-routes';
import { candidateRoutes } from './identity/people/candidate-routes';
import { consultantRoutes } from './identity/people/consultant-routes';
import { invitationRoutes } from './identity/people/invitation-routes';
import { localAdminRoutes } from './identity/people/local-admin-routes';
import { regionRoutes } from './identity/regions/routes';
import { registrationRoutes } from './identity/registration/routes';
import { memberRoutes } from './identity/salons/member-routes';
import { salonRoutes } from './identity/salons/routes';
import { secondFactorRoutes } from './identity/second-factor/routes';
import { selfServiceRoutes } from './identity/self-service/routes';
import { auditRoutes } from './platform/audit/routes';
import { describeApi } from './platform/http/openapi';
import { jsonPayload, type Payload } from './platform/http/payload';
import { route, type Route } from './platform/http/route';
import { systemRoutes } from './platform/system/routes';
import { attachmentRoutes } from './records/attachments/routes';
import { batchRoutes } from './records/batches/routes';
import { clientRoutes } from './records/clients/routes';
import { feedRoutes } from './records/feed/routes';
import { pdfRoutes } from './records/formulas/pdf-routes';
import { formulaRoutes } from './records/formulas/routes';
import { insightRoutes } from './records/insights/routes';
import { reactionReportRoutes } from './records/reactions/routes';
import { recallRoutes } from './records/recalls/routes';
import { sharedRecordRoutes } from './records/shared/routes';
import { textFileRoutes } from './texts/exchange/routes';
import { brandRoutes } from './texts/brand/routes';
import { languageRoutes } from './texts/languages/routes';
import { publicTextRoutes } from './texts/public-routes';
import { translationRoutes } from './texts/translations/routes';
import { testMailRoutes } from './texts/translations/test-mail-routes';

let description: Payload | undefined;

const openApiRoute = route(getOpenApi, ({ header }) => {
  description ??= jsonPayload(describeApi(ROUTES.map(({ endpoint }) => endpoint)));
  return description.reply(header);
});

export const ROUTES: Route[] = [
  ...indicatorRoutes,
  ...outlineRoutes,
  ...productRoutes,
  ...productPhotoRoutes,
  ...readinessRoutes,
  ...retirementRoutes,
  ...evaluationRoutes,
  ...importRoutes,
  ...offerRoutes,
  ...safetyRoutes,
  ...synonymRoutes,
  ...scoreRoutes,
  ...userRoutes,
  ...loginRoutes,
  ...secondFactorRoutes,
  ...passwordChangeRoutes,
  ...passwordResetRoutes,
  ...adminRoutes,
  ...candidateRoutes,
  ...consultantRoutes,
  ...invitationRoutes,
  ...localAdminRoutes,
  ...regionRoutes,
  ...registrationRoutes,
  ...salonRoutes,
  ...memberRoutes,
  ...deviceRoutes,
  ...selfServiceRoutes,
  ...auditRoutes,
  ...systemRoutes,
  ...batchRoutes,
  ...clientRoutes,
  ...reactionReportRoutes,
  ...insightRoutes,
  ...recallRoutes,
  ...feedRoutes,
  ...pdfRoutes,
  ...formulaRoutes,
  ...brandRoutes,
  ...languageRoutes,
  ...publicTextRoutes,
  ...translationRoutes,
  ...textFileRoutes,
  ...testMailRoutes,
  ...sharedRecordRoutes,
  ...attachmentRoutes,
  openApiRoute,
];
