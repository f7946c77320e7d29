import * as v from 'valibot';
import { FormulaContentSchema, PdfOptionsSchema } from '@/core/domain/formula/formula';
import { ROLES } from '@/core/domain/roles';
import { AcknowledgementsSchema } from '@/core/domain/safety/warning';
import { CountSchema, IdSchema, text, TimeSchema, UuidSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import {
  DoneSchema,
  IdQuerySchema,
  PageQuerySchema,
  QueryIdSchema,
  QueryNumberSchema,
} from './fields';

/** With this header a write is named by uuid and is safe to repeat. See docs/sync.md. */
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';
export const MAX_IDEMPOTENCY_KEY_LENGTH = 200;
/** Names a save wherever it goes, as a copy or after a restore, which its idempotency key cannot. */
export const SAVE_ID_HEADER = 'Mixtura-Save';

export const StampSchema = text(64);

export const FormulaSchema = v.object({
  id: IdSchema,
  uuid: UuidSchema,
  version: CountSchema,
  /** Drawn at random by each write, since ids and versions repeat after a restore from backup. */
  stamp: StampSchema,
  /** The save that wrote this version, if it named itself. */
  saveId: v.optional(UuidSchema),
  authorUid: v.string(),
  pdfId: v.nullable(IdSchema),
  createdDate: TimeSchema,
  modifiedDate: TimeSchema,
  ...FormulaContentSchema.entries,
});
export type Formula = v.InferOutput<typeof FormulaSchema>;

const FormulaSaveSchema = v.object({
  id: v.nullish(IdSchema),
  uuid: v.nullish(UuidSchema),
  version: v.nullish(CountSchema),
  stamp: v.nullish(StampSchema),
  /** When it was really made and saved. Read only with an idempotency key, and never ahead of now. */
  createdDate: v.nullish(TimeSchema),
  modifiedDate: v.nullish(TimeSchema),
  ...FormulaContentSchema.entries,
  /** Left out, these two stay as they were. */
  clientUuid: v.optional(v.nullable(UuidSchema)),
  acknowledgements: v.optional(v.nullable(AcknowledgementsSchema, () => [])),
});
export type FormulaSave = v.InferOutput<typeof FormulaSaveSchema>;

const PATH = '/secured/api/skincareprogram';

export const getFormula = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Read one of the salon's formulas",
  access: ROLES,
  query: IdQuerySchema,
  reply: FormulaSchema,
});

export const saveFormula = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Create or update a formula: by uuid with an Idempotency-Key header, else by id',
  access: ROLES,
  body: FormulaSaveSchema,
  reply: FormulaSchema,
});

export const deleteFormula = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: 'Delete a formula: by uuid with an Idempotency-Key header, else by id',
  access: ROLES,
  query: v.object({
    id: v.optional(QueryIdSchema),
    uuid: v.optional(UuidSchema),
    version: v.optional(v.pipe(QueryNumberSchema, CountSchema)),
    stamp: v.optional(StampSchema),
  }),
  reply: DoneSchema,
});

export const getFormulaPage = endpoint({
  method: 'GET',
  path: `${PATH}/page`,
  summary: "Page and search the caller's own formulas, the latest change first",
  access: ROLES,
  query: PageQuerySchema,
  reply: v.object({
    mixtures: v.array(FormulaSchema),
    page: CountSchema,
    pageSize: CountSchema,
    totalPages: CountSchema,
  }),
});

export const generatePdf = endpoint({
  method: 'POST',
  path: `${PATH}/pdf/generate`,
  summary: "Make a formula's PDF available, with the given switches",
  access: ROLES,
  body: v.object({ id: IdSchema, ...PdfOptionsSchema.entries }),
  reply: v.object({ id: IdSchema }),
});

export const downloadPdf = endpoint({
  method: 'GET',
  path: `${PATH}/pdf/download`,
  summary: 'Download a generated PDF. It prints Latin, Greek and Cyrillic letters only',
  access: ROLES,
  query: v.object({ mixtureId: QueryIdSchema, pdfId: QueryIdSchema }),
  reply: { kind: 'file', mediaTypes: ['application/pdf'] },
});

const PdfEventSchema = v.object({
  uuid: UuidSchema,
  event: v.picklist(['GENERATED', 'DOWNLOADED']),
});
export type PdfEvent = v.InferOutput<typeof PdfEventSchema>;

export const reportPdfEvent = endpoint({
  method: 'POST',
  path: `${PATH}/pdf/event`,
  summary: 'Record in the audit log a PDF that a device made. It honours Idempotency-Key',
  access: ROLES,
  body: PdfEventSchema,
  reply: DoneSchema,
});
