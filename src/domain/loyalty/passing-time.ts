// What time does to a card: birthdays come, and batches expire after a warning.
import type { Birthday } from '../generated/order-api.ts';
import { addDays, isCalendarDate, twoDigits } from '../time/calendar.ts';
import { addMonths, dateIn, dayOf, endOfDay, startOfDay } from './days.ts';
import { giveReward, tradeFullCards } from './gifts.ts';
import type { RunningProgramme } from './programme.ts';
import type { Batch, Wallet } from './wallet.ts';

export interface Card {
  wallet: Wallet;
  birthday?: Birthday & { /** The next on which it pays. */ next: string };
  /** The member has been told of the points that expire up to this day. */
  warnedThrough?: string;
}

const LEAP_YEAR = 2000;

export const isBirthday = ({ month, day }: Birthday): boolean =>
  isCalendarDate(`${LEAP_YEAR}-${twoDigits(month)}-${twoDigits(day)}`);

/** With its first date from `date` on. February 29 falls on the 28th in other years. */
export function birthdayFrom({ month, day }: Birthday, date: string): Required<Card>['birthday'] {
  const year = Number(date.slice(0, 4));
  const thisYear = dateIn(year, month, day);
  return { month, day, next: thisYear >= date ? thisYear : dateIn(year + 1, month, day) };
}

export const hasExpired = ({ expires }: Pick<Batch, 'expires'>, now: number): boolean =>
  expires !== undefined && endOfDay(expires) <= now;

export function expireBatches(wallet: Wallet, now: number): void {
  for (const unit of wallet.units()) {
    for (const { amount, expires } of wallet.batches(unit)) {
      if (expires === undefined || !hasExpired({ expires }, now)) break;
      const reason = unit === 'points' ? 'Points expired' : 'A reward expired';
      wallet.take(unit, amount, { kind: 'expired', reason, at: endOfDay(expires) });
    }
  }
}

/** Everything that reads or changes a card does this first, so that nothing depends on when a job runs. */
export function catchUp(card: Card, programme: RunningProgramme, now: number): void {
  while (card.birthday && startOfDay(card.birthday.next) <= now) {
    const at = startOfDay(card.birthday.next);
    giveReward(card.wallet, programme, programme.birthday_reward, { kind: 'gift', reason: 'Happy birthday', at });
    card.birthday = birthdayFrom(card.birthday, addDays(card.birthday.next, 1));
  }
  tradeFullCards(card.wallet, programme, now);
  expireBatches(card.wallet, now);
}

function unwarned({ wallet, warnedThrough = '' }: Card): Required<Batch>[] {
  return wallet
    .batches('points')
    .flatMap(({ amount, expires }) => (expires && expires > warnedThrough ? { amount, expires } : []));
}

const warningTime = ({ expires }: Required<Batch>): number => startOfDay(addMonths(expires, -1));

/** The points to warn of now. A warning covers the month after them too, so that a regular gets one a month. */
export function takeWarning(card: Card, now: number): Required<Batch>[] {
  const batches = unwarned(card);
  if (!batches[0] || warningTime(batches[0]) > now) return [];
  const horizon = addMonths(dayOf(now), 2);
  const warned = batches.filter(({ expires }) => expires <= horizon);
  card.warnedThrough = warned.at(-1)?.expires;
  return warned;
}

/** When time next changes the card, or calls for a warning. */
export function nextChange(card: Card): number | undefined {
  const { wallet, birthday } = card;
  const lastDays = wallet.units().flatMap((unit) => wallet.batches(unit)[0]?.expires ?? []);
  const times = [
    ...lastDays.map(endOfDay),
    ...unwarned(card).slice(0, 1).map(warningTime),
    ...(birthday ? [startOfDay(birthday.next)] : []),
  ];
  return times.length > 0 ? Math.min(...times) : undefined;
}
