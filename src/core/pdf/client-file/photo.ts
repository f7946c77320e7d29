import { noonOf } from '@/core/domain/day';
import type { Photo } from '@/core/domain/photo/photo';
import type { Context, Entry, Stored } from './section';

export function describePhoto(
  photo: Stored<Photo>,
  { translator, format, pictures }: Context,
): Entry {
  const { t } = translator;
  const picture = pictures[photo.uuid] ?? undefined;
  return {
    heading: format.date(noonOf(photo.takenOn)),
    facts: picture ? [] : [{ label: t('PHOTO'), value: t('FILE_PHOTO_MISSING') }],
    picture,
  };
}
