import type { ReactNode } from 'react';
import type { Cursor } from '../../../domain/changes/cursor.ts';
import type { OfferRecord } from '../../../domain/generated/office-api.ts';
import { officeHref, useGoTo, useRouteId } from '../../runtime/address.ts';
import { useDealUses } from '../../runtime/deals.ts';
import { useRecords } from '../../runtime/records.ts';
import { Audience, LimitsBlank, OrderLine, PeriodLine } from './blanks.tsx';
import { MakeCodes } from './code-batches.tsx';
import { DealEditor } from './deal-editor.tsx';
import { DealLines } from './deal-lines.tsx';
import { StateAndUses } from './deal-table.tsx';
import { freshId, setFields } from './fields.ts';
import { useNames } from './names.ts';
import { statesOf } from './rows.ts';
import { Line, OneOf, Word } from './sentence.tsx';

const WAYS = [
  { id: 'code', name: 'with the code' },
  { id: 'coupon', name: 'with a coupon or single-use code' },
] as const;

function WayLine({ of }: { of: Cursor<OfferRecord> }): ReactNode {
  const { code, needs_coupon } = of.value ?? {};
  const way = code === undefined ? (needs_coupon ? 'coupon' : undefined) : 'code';
  const choose = (next?: string): void =>
    setFields(of, { code: next === 'code' ? '' : undefined, needs_coupon: next === 'coupon' || undefined });
  return (
    <Line>
      It applies
      <OneOf
        label="How it is claimed"
        of={{ ...of.at('needs_coupon'), value: way, set: choose }}
        among={WAYS}
        none="by itself"
      />
      {way === 'code' && <Word label="Code" of={of.at('code')} />}
      <LimitsBlank of={of} limits={['max_per_order', 'max_uses_per_customer', 'max_uses', 'max_discount']} />
    </Line>
  );
}

export function OfferScreen(): ReactNode {
  const [id, offers, names, uses, goTo] = [useRouteId(), useRecords('offer'), useNames(), useDealUses(), useGoTo()];
  const offer = offers.at(id);
  const published = offers.query.data?.find((each) => each.id === id);

  function duplicate(): void {
    if (!offer.value) return;
    const { name, code } = offer.value;
    const copy = { ...offer.value, id: freshId(name), name: `${name} (copy)`, code: code && '' };
    offers.at(copy.id).set(copy);
    goTo(officeHref('offers', copy.id));
  }
  return (
    <DealEditor
      subject={{ kind: 'offer', id }}
      of={offer}
      intro={offer.value && <StateAndUses {...statesOf(offers, uses.data?.offer)(offer.value)} />}
      back={{ label: 'Offers', href: officeHref('offers') }}
      records={offers}
      names={names}
      hasDescription
      period={offer}
      removal="Orders that have it keep their price, and codes that unlock it stop working. To keep it for another time, end it instead."
      onDuplicate={duplicate}
      actions={(published?.needs_coupon || published?.code) && <MakeCodes terms={{ offer: id }} />}
    >
      <DealLines of={offer} scopes={['items', 'order', 'delivery']} names={names} />
      <PeriodLine lead="It runs" of={offer} names={names} />
      <OrderLine of={offer}>
        <Audience of={offer} />
      </OrderLine>
      <WayLine of={offer} />
    </DealEditor>
  );
}
