/**
 * Where an entry's scores and safety data came from: the brand, the starter catalogue's model, or
 * that model with an administrator vouching for them since. No edit changes it.
 */
export const ORIGINS = ['OWN', 'STARTER', 'ADOPTED'] as const;
export type Origin = (typeof ORIGINS)[number];
