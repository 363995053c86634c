import { useState, type ReactNode } from 'react';
import type { CouponRecord } from '../../../domain/generated/office-api.ts';
import { COUPON_PATTERNS } from '../../../domain/office/deal-patterns.ts';
import { describeCoupon } from '../../../domain/office/deal-sentences.ts';
import { Button } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { officeHref } from '../../runtime/address.ts';
import { useDealUses } from '../../runtime/deals.ts';
import { useRecords } from '../../runtime/records.ts';
import { Loaded, Screen } from '../../ui/layout.tsx';
import { TimedChanges } from '../../ui/timed-changes.tsx';
import { CodeBatches } from './code-batches.tsx';
import { DealTable } from './deal-table.tsx';
import { useNames, type Names } from './names.ts';
import { useNewCode } from './new-code.tsx';
import { PatternDialog } from './pattern-dialog.tsx';
import { statesOf } from './rows.ts';

function NewCoupon({ names, onClose }: { names: Names; onClose(): void }): ReactNode {
  const { field, add } = useNewCode();
  return (
    <PatternDialog<CouponRecord>
      title="New coupon"
      patterns={COUPON_PATTERNS}
      describe={(coupon) => describeCoupon(coupon, names.nameOf)}
      names={names}
      onPick={({ title, terms }) => add({ name: title, ...terms })}
      onClose={onClose}
    >
      {field}
    </PatternDialog>
  );
}

export function CouponsScreen(): ReactNode {
  const [coupons, names, uses] = [useRecords('coupon'), useNames(), useDealUses()];
  const [isAdding, setAdding] = useState(false);
  const stateOf = statesOf(coupons, uses.data?.coupon);
  const rows = coupons.all.map((coupon) => ({
    ...stateOf(coupon),
    title: coupon.code,
    href: officeHref('coupons', coupon.id),
    sentence: describeCoupon(coupon, names.nameOf),
  }));
  const addButton = (
    <Button icon="plus" onClick={() => setAdding(true)}>
      New coupon
    </Button>
  );
  const empty = (
    <EmptyState icon="receipt" title="No coupons yet">
      Make one code for everybody to use, and from it a batch of single-use codes for a mailer.
    </EmptyState>
  );
  return (
    <Screen
      title="Coupons"
      intro="A coupon is a code that takes money off an order, or unlocks an offer."
      actions={addButton}
    >
      <Loaded subject="coupons" queries={[coupons.query]}>
        <TimedChanges of={coupons} />
        <DealTable noun="Coupon" rows={rows} empty={empty} />
        <CodeBatches />
      </Loaded>
      {isAdding && <NewCoupon names={names} onClose={() => setAdding(false)} />}
    </Screen>
  );
}
