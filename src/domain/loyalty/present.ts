// A card and its ledger, as the member and the cashier see them.
import type { LoyaltyEvent, MemberReward, Standing } from '../generated/order-api.ts';
import { countOf } from '../plural.ts';
import { whyNotRunning } from '../pricing/conditions.ts';
import { sum } from '../sum.ts';
import { unixSeconds } from '../time/calendar.ts';
import { formatDay } from './days.ts';
import { allRewards, findReward, isTillOnly, type Bonus, type Reward, type RunningProgramme } from './programme.ts';
import { priceOf } from './purchase.ts';
import type { Entry, Wallet } from './wallet.ts';

const hasEnded = ({ ends }: { ends?: string }, today: string): boolean => ends !== undefined && ends < today;

function presentReward(reward: Reward, wallet: Wallet, today: string): MemberReward {
  const {
    id,
    name,
    description,
    points,
    min_subtotal,
    max_discount,
    cents_per_gallon,
    max_gallons,
    parts,
    starts,
    ends,
  } = reward;
  const isRunning = !whyNotRunning({ starts, ends }, { storeId: '', groupIds: [], due: { date: today, minutes: 0 } });
  return {
    ...{ id, name, description, points, min_subtotal, max_discount, cents_per_gallon, max_gallons },
    ...(!parts?.length && { amount: reward.amount, percent: reward.percent }),
    held: wallet.balance(`reward:${id}`),
    expires: wallet.batches(`reward:${id}`)[0]?.expires,
    available: isRunning && priceOf(reward, wallet) !== undefined,
    till_only: isTillOnly(reward),
  };
}

export function presentStanding(programme: RunningProgramme, wallet: Wallet, today: string): Standing {
  return {
    programme: programme.name,
    points: wallet.balance('points'),
    clubs: (programme.clubs ?? []).map(({ id, name, description, stamps, reward }) => ({
      id,
      name,
      description,
      stamps: wallet.balance(`stamps:${id}`),
      needed: stamps,
      reward_name: findReward(programme, reward)?.name ?? reward,
    })),
    rewards: allRewards(programme)
      .filter((reward) => !hasEnded(reward, today))
      .map((reward) => presentReward(reward, wallet, today))
      .filter(({ held, points }) => held > 0 || points !== undefined)
      .sort((a, b) => Math.sign(b.held) - Math.sign(a.held) || (a.points ?? 0) - (b.points ?? 0)),
  };
}

function describeBonus({ name, starts, ends }: Bonus, today: string): string {
  const from = starts && starts > today ? `, from ${formatDay(starts)}` : '';
  return `${name}${from}${ends ? `, through ${formatDay(ends)}` : ''}.`;
}

export function waysToEarn(programme: RunningProgramme, today: string): string[] {
  const { points_per_dollar: rate, points_per_gallon, expire_months, bonuses = [] } = programme;
  const byMoney =
    rate < 1 && Number.isInteger(1 / rate)
      ? `1 point for every $${1 / rate}`
      : `${countOf(rate, 'point')} for every $1`;
  return [
    rate > 0 && `${byMoney}, online and at the store. Tax, fees, tips, alcohol and tobacco earn none.`,
    points_per_gallon && `${countOf(points_per_gallon, 'point')} for every gallon of fuel.`,
    ...bonuses.filter((bonus) => !hasEnded(bonus, today)).map((bonus) => describeBonus(bonus, today)),
    expire_months && `Points last ${countOf(expire_months, 'month')}, and the oldest are spent first.`,
  ].filter((sentence) => typeof sentence === 'string');
}

/** Nothing where the entry's reason has said it already. */
function describeChange(programme: RunningProgramme, { unit, amount, kind }: Entry): string | [] {
  if (unit === 'points' || kind === 'spent' || kind === 'given_back') return [];
  const id = unit.slice(unit.indexOf(':') + 1);
  const sign = amount > 0 ? '+' : '−';
  if (unit.startsWith('reward:'))
    return `${sign}${countOf(Math.abs(amount), 'reward')}: ${findReward(programme, id)?.name ?? id}`;
  return sign + countOf(Math.abs(amount), `${programme.clubs?.find((club) => club.id === id)?.name ?? id} stamp`);
}

/** Entries come newest first. Those of one cause make one event. */
export function presentHistory(programme: RunningProgramme, entries: Entry[]): LoyaltyEvent[] {
  const causes: [Entry, ...Entry[]][] = [];
  for (const entry of entries) {
    const last = causes.at(-1);
    if (last?.[0].at === entry.at && last[0].reason === entry.reason && last[0].purchaseId === entry.purchaseId)
      last.unshift(entry);
    else causes.push([entry]);
  }
  return causes
    .map((own) => ({
      timestamp: unixSeconds(own[0].at),
      text: own[0].reason,
      points: sum(own.map(({ unit, amount }) => (unit === 'points' ? amount : 0))),
      changes: own.flatMap((entry) => describeChange(programme, entry)),
    }))
    .sort((a, b) => b.timestamp - a.timestamp);
}
