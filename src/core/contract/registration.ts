import * as v from 'valibot';
import { IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, EmailSchema, QueryIdSchema } from './fields';
import { LinkTokenSchema } from './passwords';
import { DetailSchema, localePairEntries, personEntries, withUsefulFallback } from './person';

const AcceptedSchema = v.pipe(v.boolean(), v.value(true, 'ERROR_MUST_ACCEPT'));

export const getOpenRegions = endpoint({
  method: 'GET',
  path: '/public/api/candidate/regions',
  summary: 'List the regions that take new candidates',
  access: 'public',
  reply: v.array(v.object({ id: IdSchema, name: v.string() })),
});

export const registerCandidate = endpoint({
  method: 'POST',
  path: '/public/api/candidate',
  summary: 'Apply for an account. The answer is the same for an address that is already known',
  access: 'public',
  body: withUsefulFallback(
    v.object({
      email: EmailSchema,
      customerId: DetailSchema,
      ...personEntries,
      ...localePairEntries,
      regionId: IdSchema,
      termsConfirmed: AcceptedSchema,
      privacyPolicyConfirmed: AcceptedSchema,
    }),
  ),
  reply: DoneSchema,
});

export const confirmCandidate = endpoint({
  method: 'POST',
  path: '/public/api/candidate/confirm',
  summary: "Confirm a candidate's address with the id and the token from the e-mailed link",
  access: 'public',
  // A client may pass the id on as the link's query gave it: as text.
  body: v.object({ id: v.union([IdSchema, QueryIdSchema]), token: LinkTokenSchema }),
  reply: DoneSchema,
});
