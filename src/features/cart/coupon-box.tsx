import { useSelector } from '@xstate/react';
import { memo, useRef, type ReactNode } from 'react';
import { CODE_UNUSED, INVALID_CODE_MESSAGE } from '../../domain/pricing/coupons.ts';
import type { ActiveCoupon, Order } from '../../domain/generated/order-api.ts';
import { formatDollars } from '../../domain/pricing/money.ts';
import { savedByCode } from '../../domain/pricing/savings.ts';
import { connectCart, provideCart } from '../../runtime/cart.ts';
import { useFlow } from '../../runtime/context.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { FieldFrame } from '../../ui/field-frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Stack } from '../../ui/page.tsx';
import styles from './cart.module.css';

function describeCoupon(order: Order, coupon: ActiveCoupon): ReactNode {
  // A problem's message names the code.
  if (coupon.problem) return coupon.problem.display_message;
  const saved = savedByCode(order, coupon);
  return (
    <>
      <strong>{coupon.code}</strong> {saved > 0 ? `applied. It saves you ${formatDollars(saved)}.` : 'applied'}
    </>
  );
}

function standingOf({ problem }: ActiveCoupon): 'applied' | 'waiting' | 'idle' {
  if (!problem) return 'applied';
  return problem.error === CODE_UNUSED ? 'waiting' : 'idle';
}

/** A form of its own, so that Enter applies the code and nothing else. */
export const CouponBox = memo(function CouponBox({ order, pending }: { order: Order; pending: boolean }) {
  const cart = useFlow(provideCart, undefined, connectCart);
  const snapshot = useSelector(cart, (state) => state);
  const { code, reason } = snapshot.context;
  const input = useRef<HTMLInputElement>(null);
  const refused = snapshot.matches({ coupon: { entering: 'refused' } });

  return (
    <Stack gap={2}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          cart.send({ type: 'code.submitted' });
        }}
      >
        <FieldFrame label="Coupon code" error={refused ? (reason ?? INVALID_CODE_MESSAGE) : undefined}>
          {(control) => (
            <div className={styles.entry}>
              <input
                {...control}
                ref={input}
                value={code}
                maxLength={100}
                autoComplete="off"
                autoCapitalize="characters"
                spellCheck={false}
                onChange={({ target }) => cart.send({ type: 'code.typed', code: target.value })}
              />
              <Button type="submit" variant="secondary" busy={snapshot.hasTag('busy')}>
                Apply
              </Button>
            </div>
          )}
        </FieldFrame>
      </form>
      {order.active_coupons.map((coupon) => (
        <div
          key={coupon.id}
          className={styles.coupon}
          data-standing={standingOf(coupon)}
          aria-busy={pending || undefined}
        >
          <Icon name="tag" />
          <p>{describeCoupon(order, coupon)}</p>
          <IconButton
            icon="close"
            label={`Remove coupon ${coupon.code}`}
            onClick={() => {
              cart.send({ type: 'line.edited', edit: { kind: 'removeCoupon', code: coupon.code } });
              input.current?.focus();
            }}
          />
        </div>
      ))}
    </Stack>
  );
});
