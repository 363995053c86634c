import { useState, type ReactNode } from 'react';
import type { Cursor } from '../../../domain/changes/cursor.ts';
import type { CouponRecord } from '../../../domain/generated/office-api.ts';
import { benefitOfKind } from '../../../domain/office/deal-terms.ts';
import { officeHref, useRouteId } from '../../runtime/address.ts';
import { useDealUses } from '../../runtime/deals.ts';
import { useRecords } from '../../runtime/records.ts';
import { FormDialog } from '../../ui/form.tsx';
import { Audience, LimitsBlank, OrderLine, PeriodLine } from './blanks.tsx';
import { MakeCodes } from './code-batches.tsx';
import { DealEditor } from './deal-editor.tsx';
import { BenefitBlanks, ORDER_KINDS } from './deal-lines.tsx';
import { StateAndUses } from './deal-table.tsx';
import { setFields } from './fields.ts';
import { useNames } from './names.ts';
import { useNewCode } from './new-code.tsx';
import { statesOf } from './rows.ts';
import { Line, OneOf } from './sentence.tsx';

function GiftLine({ of }: { of: Cursor<CouponRecord> }): ReactNode {
  const unlockable = useRecords('offer').all.filter(({ needs_coupon, code }) => needs_coupon || code);
  const offer = of.at('offer');
  const gifts = unlockable.map(({ id, name }) => ({ id, name: `unlocks “${name}”` }));
  const choose = (id: string | undefined): void =>
    setFields(of, {
      ...benefitOfKind(id === undefined ? 'percent' : undefined),
      offer: id,
      ...(id !== undefined && { max_discount: undefined, stackable: undefined }),
    });
  const isLost = offer.value !== undefined && !gifts.some(({ id }) => id === offer.value);
  return (
    <Line error={of.at('code').error ?? of.at('id').error}>
      The code <strong>{of.value?.code}</strong>
      <OneOf
        label="What it gives"
        of={{ ...offer, set: choose }}
        among={
          isLost
            ? [...gifts, { id: offer.value ?? '', name: 'unlocks an offer that needs no code, or has gone' }]
            : gifts
        }
        none="gives an order"
      />
      {offer.value === undefined && (
        <BenefitBlanks of={of} change={(benefit) => setFields(of, benefit)} kinds={ORDER_KINDS} />
      )}
    </Line>
  );
}

function Duplicate({ coupon, onClose }: { coupon: CouponRecord; onClose(): void }): ReactNode {
  const { field, add } = useNewCode();
  return (
    <FormDialog title={`Duplicate ${coupon.code}`} action="Duplicate" onSubmit={() => add(coupon)} onClose={onClose}>
      {field}
    </FormDialog>
  );
}

export function CouponScreen(): ReactNode {
  const [id, coupons, names, uses] = [useRouteId(), useRecords('coupon'), useNames(), useDealUses()];
  const [isDuplicating, setDuplicating] = useState(false);
  const coupon = coupons.at(id);
  const state = coupon.value && statesOf(coupons, uses.data?.coupon)(coupon.value);
  const stackable = coupon.at('stackable');
  const isMoneyOff = coupon.value?.offer === undefined;
  return (
    <>
      <DealEditor
        subject={{ kind: 'coupon', id }}
        of={coupon}
        title={coupon.value?.code}
        intro={state && <StateAndUses {...state} />}
        back={{ label: 'Coupons', href: officeHref('coupons') }}
        records={coupons}
        names={names}
        period={coupon}
        removal="Orders that have it keep their price. To keep its count of uses, end it instead."
        onDuplicate={() => setDuplicating(true)}
        actions={state?.isPublished && <MakeCodes terms={{ like: id }} />}
      >
        <GiftLine of={coupon} />
        <PeriodLine lead="It is good" of={coupon} names={names} />
        <OrderLine of={coupon}>
          <Audience of={coupon} />
        </OrderLine>
        <Line>
          It can be used
          <LimitsBlank
            of={coupon}
            limits={['max_uses_per_customer', 'max_uses', ...(isMoneyOff ? (['max_discount'] as const) : [])]}
          />
          {isMoneyOff && (
            <OneOf
              label="With other coupons"
              of={{
                ...stackable,
                value: stackable.value ? 'yes' : undefined,
                set: (yes) => stackable.set(yes && true),
              }}
              among={[{ id: 'yes', name: 'also with coupons that allow it' }]}
              none="and with no other coupon"
            />
          )}
        </Line>
      </DealEditor>
      {isDuplicating && coupon.value && <Duplicate coupon={coupon.value} onClose={() => setDuplicating(false)} />}
    </>
  );
}
