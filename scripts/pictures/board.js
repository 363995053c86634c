// The order board at lunch, on a tablet. The diners are invented.
import { takeDialog, takePicture } from './camera.js';
import { steps, STORE } from './stage.js';

const ORDERS = [
  { fullName: 'Omar Lindqvist', items: [{ id: 'burrito', quantity: 2 }], basics: { type: 'takeout', curbside: true } },
  { fullName: 'Ada Whitlock', items: [{ id: 'blt', notes: 'No mayo' }, { id: 'cola' }] },
  { fullName: 'Priya Tolliver', items: [{ id: 'clam-chowder', size: 'Bowl' }, { id: 'garlic-bread' }] },
];

export async function pictureBoard({ shop, openPage }, paidByCard) {
  const placed = [];
  for (const [at, { fullName, ...cart }] of ORDERS.entries()) {
    const personalInfo = { fullName, phone: `617-555-014${at}`, email: `diner${at}@example.com` };
    placed.push(await steps.placeCart(shop, { store: STORE, ...cart, submit: { personalInfo } }));
  }
  const [curbside] = placed;
  await (await steps.demoStaff(shop, STORE)).advance(curbside.id, 'start', 'ready');
  await shop.post(`/orders/${curbside.id}/arrival?token=${curbside.token}`);

  const board = await openPage({ width: 1024, height: 768, login: 'staff' });
  await steps.visit(board, `/staff?store=${STORE}`);
  const ticket = steps.ticketOf(board, paidByCard);
  await steps.press(ticket, 'More');
  await takePicture(board, 'board');

  await steps.press(ticket, 'Refund items');
  await board.getByRole('button', { name: /^Increase/ }).click();
  await takeDialog(board, 'refund');
  await steps.press(board, 'Back');

  for (const { order } of placed.slice(1)) await steps.press(steps.ticketOf(board, order), 'Acknowledge');
  await steps.openView(board, 'Sold out');
  await board.getByRole('searchbox').fill('soup');
  await steps.press(board, 'Clam Chowder');
  await takePicture(board, 'sold-out', { x: 0, y: 0, width: 1024, height: 520 });
  await board.context().close();
}
