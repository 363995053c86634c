import type { Aliases } from '../columns.ts';
import type { Read } from './reader.ts';
import { oneOf, yesNo } from './words.ts';

/** The columns by which a list keeps an item or a coupon that is no longer in use, or not yet. */
export const ARCHIVE_READERS = {
  archived: yesNo,
  status: oneOf({
    active: 'live published available enabled visible current instock scheduled yes y true 1',
    archived:
      'inactive deleted discontinued retired hidden disabled unavailable draft unpublished paused expired ended ' +
      'closed comingsoon no n false 0',
    sold_out: 'outofstock 86 86d usedup',
  }),
};

export const ARCHIVE_ALIASES: Aliases = {
  archived: 'deleted discontinued retired inactive disabled hidden draft',
  status: '',
};

export function isArchived({ archived, status }: Read<typeof ARCHIVE_READERS>): boolean {
  return archived === true || status === 'archived';
}

/** Of a coupon or an offer, which may also be switched off or used up. */
export function isWithdrawn(values: Read<typeof ARCHIVE_READERS> & { active?: boolean }): boolean {
  return isArchived(values) || values.active === false || values.status === 'sold_out';
}
