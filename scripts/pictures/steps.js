// What the scenes take from the tests, in one module so that their TypeScript is compiled once.
export { shareClock, spawnDemo, visit } from '../../test/e2e/fixtures.ts';
export { demoStaff, openView, press, ticketOf } from '../../test/e2e/steps/board.ts';
export { continueToPayment, openCart } from '../../test/e2e/steps/checkout.ts';
export { pins } from '../../test/e2e/steps/locator.ts';
export { addItem, openStore } from '../../test/e2e/steps/menu.ts';
export { payByCard } from '../../test/e2e/steps/payment.ts';
export { placeCart } from '../../test/support/carts.ts';
