// A reward, a club and a bonus.
import type { ComponentProps, ReactNode } from 'react';
import type { Cursor } from '../../../domain/changes/cursor.ts';
import type { Named, ProgrammeRecord } from '../../../domain/generated/office-api.ts';
import { scopeOf } from '../../../domain/office/deal-terms.ts';
import { officeHref, useRouteId } from '../../runtime/address.ts';
import { useRecords } from '../../runtime/records.ts';
import { GoodsBlank, LimitsBlank, OrderLine, PeriodLine } from './blanks.tsx';
import { DealEditor } from './deal-editor.tsx';
import { DealLines } from './deal-lines.tsx';
import { PROGRAMME, useAddEntry, type ListName } from './entries.ts';
import { useNames } from './names.ts';
import { Figure, Line, OneOf } from './sentence.tsx';

const KINDS = { rewards: 'reward', clubs: 'club', bonuses: 'bonus' } as const;

type Shared = Pick<ComponentProps<typeof DealEditor>, 'subject' | 'back' | 'records' | 'names' | 'onDuplicate'>;

function useEntry<Name extends ListName>(
  name: Name,
): Shared & { of: Cursor<NonNullable<ProgrammeRecord[Name]>[number]> } {
  const [id, records, names] = [useRouteId(), useRecords('programme'), useNames()];
  const list = records.at(PROGRAMME).at<ListName>(name) as Cursor<Named[]>;
  const add = useAddEntry(name, list);
  const entry = list.at(id);
  return {
    of: entry as never,
    subject: { kind: KINDS[name], id },
    back: { label: 'Loyalty', href: officeHref('loyalty') },
    records,
    names,
    onDuplicate: () => entry.value && add({ ...entry.value, name: `${entry.value.name} (copy)` }),
  };
}

export function RewardScreen(): ReactNode {
  const editor = useEntry('rewards');
  const { of: reward, names } = editor;
  const { points, valid_days, order_type } = reward.value ?? {};
  const isFuel = scopeOf(reward.value ?? {}) === 'fuel';
  return (
    <DealEditor {...editor} hasDescription period={reward} removal="Members who already hold one can still use it.">
      <DealLines of={reward} scopes={['items', 'order', 'fuel']} names={names} />
      <Line>
        It costs <Figure label="Points that it costs" of={reward.at('points')} placeholder="no" />
        {points === undefined ? 'points, and is only ever given.' : 'points.'}
      </Line>
      <Line>
        One that is given lasts <Figure label="Days to use it" of={reward.at('valid_days')} placeholder="for good" />
        {valid_days !== undefined && 'days.'}
      </Line>
      <PeriodLine lead="It is good" of={reward} names={names} />
      {(!isFuel || order_type) && (
        <>
          <OrderLine of={reward} />
          <Line>
            It saves <LimitsBlank of={reward} limits={['max_discount']} />
          </Line>
        </>
      )}
    </DealEditor>
  );
}

export function ClubScreen(): ReactNode {
  const editor = useEntry('clubs');
  const { of: club, names } = editor;
  return (
    <DealEditor
      {...editor}
      hasDescription
      removal="Members no longer see their stamps in it, and keep the rewards that they have won."
    >
      <Line>
        Buy <Figure label="Stamps on a card" of={club.at('stamps')} />
        of <GoodsBlank of={club} names={names} />
      </Line>
      <Line>
        over any number of visits, and get{' '}
        <OneOf label="Reward for a full card" of={club.at('reward')} among={names.among('reward')} />
      </Line>
    </DealEditor>
  );
}

export function BonusScreen(): ReactNode {
  const editor = useEntry('bonuses');
  const { of: bonus, names } = editor;
  return (
    <DealEditor {...editor} period={bonus} removal="Members keep the points that they have earned.">
      <Line>
        Earn <Figure label="Times the points" of={bonus.at('multiplier')} placeholder="1" />
        times the points, and <Figure label="Extra points for each unit" of={bonus.at('points')} placeholder="0" />
        extra points a unit,
      </Line>
      <Line>
        on <GoodsBlank of={bonus} names={names} />
      </Line>
      <PeriodLine lead="It runs" of={bonus} names={names} />
    </DealEditor>
  );
}
