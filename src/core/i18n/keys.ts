import type account from './catalogues/account/en_GB.json';
import type adminBrand from './catalogues/admin-brand/en_GB.json';
import type adminCatalogue from './catalogues/admin-catalogue/en_GB.json';
import type adminAccounts from './catalogues/admin-accounts/en_GB.json';
import type adminImport from './catalogues/admin-import/en_GB.json';
import type adminIngredients from './catalogues/admin-ingredients/en_GB.json';
import type adminKit from './catalogues/admin-kit/en_GB.json';
import type adminLists from './catalogues/admin-lists/en_GB.json';
import type adminPeople from './catalogues/admin-people/en_GB.json';
import type adminInsights from './catalogues/admin-insights/en_GB.json';
import type sharing from './catalogues/sharing/en_GB.json';
import type adminDemo from './catalogues/admin-demo/en_GB.json';
import type adminRecalls from './catalogues/admin-recalls/en_GB.json';
import type adminReadiness from './catalogues/admin-readiness/en_GB.json';
import type adminReports from './catalogues/admin-reports/en_GB.json';
import type adminSalons from './catalogues/admin-salons/en_GB.json';
import type adminStatus from './catalogues/admin-status/en_GB.json';
import type adminSystem from './catalogues/admin-system/en_GB.json';
import type adminTexts from './catalogues/admin-texts/en_GB.json';
import type auth from './catalogues/auth/en_GB.json';
import type clientFiles from './catalogues/client-files/en_GB.json';
import type clients from './catalogues/clients/en_GB.json';
import type common from './catalogues/common/en_GB.json';
import type device from './catalogues/device/en_GB.json';
import type email from './catalogues/email/en_GB.json';
import type errors from './catalogues/errors/en_GB.json';
import type formulas from './catalogues/formulas/en_GB.json';
import type handover from './catalogues/handover/en_GB.json';
import type ingredients from './catalogues/ingredients/en_GB.json';
import type intake from './catalogues/intake/en_GB.json';
import type knowledge from './catalogues/knowledge/en_GB.json';
import type label from './catalogues/label/en_GB.json';
import type legal from './catalogues/legal/en_GB.json';
import type merging from './catalogues/merging/en_GB.json';
import type mixing from './catalogues/mixing/en_GB.json';
import type pdf from './catalogues/pdf/en_GB.json';
import type photos from './catalogues/photos/en_GB.json';
import type reactions from './catalogues/reactions/en_GB.json';
import type recalls from './catalogues/recalls/en_GB.json';
import type safety from './catalogues/safety/en_GB.json';
import type secondFactor from './catalogues/second-factor/en_GB.json';
import type shelf from './catalogues/shelf/en_GB.json';
import type salon from './catalogues/salon/en_GB.json';
import type shell from './catalogues/shell/en_GB.json';
import type spreadsheet from './catalogues/spreadsheet/en_GB.json';
import type sync from './catalogues/sync/en_GB.json';
import type visits from './catalogues/visits/en_GB.json';
import type wizard from './catalogues/wizard/en_GB.json';

/** Every key of the English catalogues, so that the compiler rejects any other. */
export type MessageKey =
  | keyof typeof account
  | keyof typeof adminBrand
  | keyof typeof adminCatalogue
  | keyof typeof adminAccounts
  | keyof typeof adminImport
  | keyof typeof adminIngredients
  | keyof typeof adminKit
  | keyof typeof adminLists
  | keyof typeof adminPeople
  | keyof typeof adminInsights
  | keyof typeof sharing
  | keyof typeof adminDemo
  | keyof typeof adminRecalls
  | keyof typeof adminReadiness
  | keyof typeof adminReports
  | keyof typeof adminSalons
  | keyof typeof adminStatus
  | keyof typeof adminSystem
  | keyof typeof adminTexts
  | keyof typeof auth
  | keyof typeof clientFiles
  | keyof typeof clients
  | keyof typeof common
  | keyof typeof device
  | keyof typeof email
  | keyof typeof errors
  | keyof typeof formulas
  | keyof typeof handover
  | keyof typeof ingredients
  | keyof typeof intake
  | keyof typeof knowledge
  | keyof typeof label
  | keyof typeof legal
  | keyof typeof merging
  | keyof typeof mixing
  | keyof typeof pdf
  | keyof typeof photos
  | keyof typeof reactions
  | keyof typeof recalls
  | keyof typeof safety
  | keyof typeof secondFactor
  | keyof typeof shelf
  | keyof typeof salon
  | keyof typeof shell
  | keyof typeof spreadsheet
  | keyof typeof sync
  | keyof typeof visits
  | keyof typeof wizard;
