import { accentsOf } from '@/core/domain/brand/accents';
import { DEFAULT_BRAND, type Brand } from '@/core/domain/brand/brand';
import type { Db } from '../db/tables';

export async function readBrand(db: Db): Promise<Brand> {
  const row = await db.selectFrom('brand').selectAll().executeTakeFirst();
  return row ? { ...row, accents: accentsOf(row.colour) } : DEFAULT_BRAND;
}
