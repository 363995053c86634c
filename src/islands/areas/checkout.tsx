import { OrderBasics } from '../../features/basics/order-basics.tsx';
import { CartLines } from '../../features/cart/cart-lines.tsx';
import { CouponBox } from '../../features/cart/coupon-box.tsx';
import { CheckoutScreen } from '../../features/checkout/checkout-screen.tsx';
import { PaymentNews } from '../../features/payment/payment-news.tsx';
import { PaymentPanel } from '../../features/payment/payment-panel.tsx';
import { PaymentRecovery } from '../../features/payment/payment-recovery.tsx';
import { stepOf } from '../../runtime/checkout.ts';
import type { Island, ViewProps } from '../island.ts';

const parts = { OrderBasics, CartLines, CouponBox, PaymentNews, PaymentPanel, PaymentRecovery };

function Checkout({ params: { orderId = '' }, search }: ViewProps) {
  return <CheckoutScreen key={orderId} orderId={orderId} addressed={stepOf(search.step)} parts={parts} />;
}

export const island: Island = { routes: [{ path: '/$orderId', load: async () => Checkout }] };
