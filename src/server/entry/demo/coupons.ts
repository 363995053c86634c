export const DEMO_COUPONS = [
  { code: 'WELCOME10', name: '10% off your order', percent: 10 },
  { code: 'HALF', name: 'Half off', percent: 50 },
  { code: 'FIVE', name: '$5 off $25', amount: 5, min_subtotal: 25 },
  { code: 'ONTHEHOUSE', name: 'On the house', percent: 100 },
  { code: 'DELIVER3', name: '$3 off a delivery', amount: 3, order_type: 'delivery' },
  { code: 'PERK1', name: '$1 member perk', amount: 1, stackable: true },
  { code: 'PERK5', name: '5% member perk', percent: 5, stackable: true },
  { code: 'FIRSTONE', name: '$2 off, for the first taker', amount: 2, max_uses: 1 },
  { code: 'SUMMER20', name: 'Summer of 2020', percent: 20, starts: '2020-06-01', ends: '2020-08-31' },
];
