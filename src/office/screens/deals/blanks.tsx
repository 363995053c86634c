// The blanks that offers, coupons, rewards, clubs and bonuses share.
import type { ReactNode } from 'react';
import type { Conditions, OfferRecord, OrderTerms, Period, Selection } from '../../../domain/generated/office-api.ts';
import { HAPPY_HOURS, hoursOn } from '../../../domain/office/deal-patterns.ts';
import { describeDates, describeGoods, describeLimits, describeStores } from '../../../domain/office/deal-sentences.ts';
import { formatDollars } from '../../../domain/pricing/money.ts';
import { WEEKDAYS } from '../../../domain/time/calendar.ts';
import { weekPhrase } from '../../../domain/time/week-labels.ts';
import { Button } from '../../../ui/button.tsx';
import { FieldError } from '../../../ui/field-frame.tsx';
import { WeekHoursInput } from '../../ui/hours-input.tsx';
import { Checks, NumberInput, TextInput } from '../../ui/inputs.tsx';
import { Columns, Note, Row } from '../../ui/layout.tsx';
import { Picks } from '../../ui/picks.tsx';
import type { Fields } from './fields.ts';
import type { Names } from './names.ts';
import { Blank, Line, OneOf } from './sentence.tsx';

const USUAL_HOURS = [
  { name: 'Any time', hours: undefined },
  { name: 'Weekday afternoons', hours: HAPPY_HOURS },
  { name: 'Mornings', hours: hoursOn(WEEKDAYS, '05:00-11:00') },
  { name: 'Weekends', hours: hoursOn(['sat', 'sun'], '00:00-24:00') },
];

export const ORDER_TYPES = [
  { id: 'takeout', name: 'pickup' },
  { id: 'delivery', name: 'delivery' },
] as const;

export function GoodsBlank({
  of,
  names,
  children,
}: {
  of: Fields<Selection>;
  names: Names;
  children?: ReactNode;
}): ReactNode {
  const sizeNames = of.value?.sizes ?? [];
  const [categories, items, sizes] = [of.at('categories'), of.at('items'), of.at('sizes')];
  const chosen = names.itemsIn(of.value ?? {});
  const theirSizes = new Set([...sizeNames, ...chosen.flatMap((item) => item.sizes.map(({ name }) => name))]);
  const sizeChoices = (
    chosen.length > 0 ? [...theirSizes] : [...new Set([...sizeNames, ...names.among('size').map(({ id }) => id)])]
  )
    .filter(Boolean)
    .map((name) => ({ id: name, name }));
  const anySize = sizeNames.length === 0 && chosen.some((item) => item.sizes.length > 1) ? ', any size' : '';
  return (
    <Blank
      label="Which items"
      text={describeGoods(of.value ?? {}, names.nameOf) + anySize}
      fields={[categories, items, sizes]}
    >
      <Picks label="Whole categories" of={categories} among={names.among('category')} optional />
      <Picks label="Single items" of={items} among={names.among('item')} optional />
      {sizeChoices.length > 8 && <Picks label="Only in these sizes" of={sizes} among={sizeChoices} optional />}
      {sizeChoices.length <= 8 && (sizeChoices.length > 0 || sizes.error) && (
        <Checks label="Only in these sizes" of={sizes} among={sizeChoices} optional />
      )}
      {children}
    </Blank>
  );
}

/** When and where. */
export function PeriodLine({ lead, of, names }: { lead: string; of: Fields<Period>; names: Names }): ReactNode {
  const period = of.value ?? {};
  const [hours, starts, ends] = [of.at('hours'), of.at('starts'), of.at('ends')];
  const [groups, stores] = [of.at('groups'), of.at('stores')];
  const isDayAtFault = WEEKDAYS.some((day) => hours.at(day).error);
  return (
    <Line>
      {lead}
      <Blank label="Days and hours" text={period.hours ? weekPhrase(period.hours) : 'at any hour'} fields={[hours]}>
        <Row>
          {USUAL_HOURS.map((usual) => (
            <Button key={usual.name} variant="secondary" size="small" onClick={() => hours.set(usual.hours)}>
              {usual.name}
            </Button>
          ))}
        </Row>
        {period.hours && <WeekHoursInput label="On each store’s own clock" of={hours} closed="Not running" />}
        {hours.error && !isDayAtFault && <FieldError>{hours.error}</FieldError>}
      </Blank>
      <Blank label="Dates" text={describeDates(period) || 'from now on'} fields={[starts, ends]}>
        <Columns>
          <TextInput label="First day" type="date" of={starts} optional />
          <TextInput label="Last day" type="date" of={ends} optional />
        </Columns>
      </Blank>
      <Blank label="Where" text={`at ${describeStores(period, names.nameOf)}`} fields={[groups, stores]}>
        <Picks label="Groups of stores" of={groups} among={names.among('group')} optional />
        <Picks label="Single stores" of={stores} among={names.among('store')} optional />
        <Note>With none chosen it runs everywhere. A store that joins a group later gets it too.</Note>
      </Blank>
    </Line>
  );
}

export function OrderLine({ of, children }: { of: Fields<OrderTerms>; children?: ReactNode }): ReactNode {
  const minimum = of.at('min_subtotal');
  return (
    <Line>
      {children}
      on
      <OneOf label="Kind of order" of={of.at('order_type')} among={ORDER_TYPES} none="pickup and delivery" />
      <Blank
        label="Minimum"
        text={minimum.value ? `orders from ${formatDollars(minimum.value)}` : 'orders of any size'}
        fields={[minimum]}
      >
        <Columns>
          <NumberInput
            label="Least subtotal ($)"
            help="Before any discount."
            of={minimum}
            isMoney
            placeholder="No minimum"
          />
        </Columns>
      </Blank>
    </Line>
  );
}

export function Audience({ of }: { of: Fields<Conditions> }): ReactNode {
  const members = of.at('members_only');
  return (
    <>
      for
      <OneOf
        label="Who gets it"
        of={{ ...members, value: members.value ? 'members' : undefined, set: (id) => members.set(id && true) }}
        among={[{ id: 'members', name: 'members only' }]}
        none="everyone"
      />
    </>
  );
}

type Limits = Conditions & Pick<OfferRecord, 'max_per_order'>;
type Limit = keyof typeof LIMITS;

const LIMITS = {
  max_per_order: 'Uses in one order',
  max_uses_per_customer: 'Uses for each customer',
  max_uses: 'Uses in all',
  max_discount: 'Most off one order ($)',
};

export function LimitsBlank({ of, limits }: { of: Fields<Limits>; limits: Limit[] }): ReactNode {
  const fields = limits.map((limit) => of.at(limit));
  return (
    <Blank label="Limits" text={describeLimits(of.value ?? {}) || 'without limit'} fields={fields}>
      <Columns>
        {limits.map((limit) => (
          <NumberInput
            key={limit}
            label={LIMITS[limit]}
            of={of.at(limit)}
            isMoney={limit === 'max_discount'}
            placeholder="No limit"
          />
        ))}
      </Columns>
      {limits.includes('max_uses') && (
        <Note>A customer is known by their account, email or phone number. A cancelled order gives its uses back.</Note>
      )}
    </Blank>
  );
}
