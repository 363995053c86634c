import type { PaymentSettings } from './settings.ts';

const GOOGLE_PAY = 'https://pay.google.com';

/** What a content security policy has to allow on the checkout page, beside the site's own sources. */
export function paymentPolicy({ gateway, wallet }: PaymentSettings) {
  const frames = gateway ? [gateway.url] : [];
  const forWallet = (...sources: string[]) => (gateway && wallet ? sources : []);
  return {
    'script-src': [...frames, ...forWallet(GOOGLE_PAY)],
    'frame-src': [...frames, ...forWallet(GOOGLE_PAY)],
    'connect-src': [...frames, ...forWallet(GOOGLE_PAY, 'https://google.com/pay', 'https://www.google.com/pay')],
    'img-src': forWallet('https://www.gstatic.com'),
    // Google's button brings its own style elements.
    'style-src': forWallet("'unsafe-inline'", 'https://fonts.googleapis.com'),
    'font-src': forWallet('https://fonts.gstatic.com'),
  };
}
