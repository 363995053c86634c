import { comboMachine } from '../../../../machines/combo.ts';
import { Refusal } from '../../../../src/domain/refusal.ts';
import { TEST_MENU } from '../../../support/catalog.ts';
import { expect, visit } from '../../fixtures.ts';
import { button } from '../../steps/account.ts';
import { cartLink } from '../../steps/menu.ts';
import { defineTour, done, fails } from '../define-tour.ts';
import { bringCart } from '../returning-diner.ts';

const combo = TEST_MENU.find(({ id }) => id === 'meal');
const SLOTS = ['Main', 'Drink'];
const SOLD_OUT = { error: 'sold_out', display_message: 'Sorry, Soda is sold out' };
const BUSY = { error: 'busy', display_message: 'Please try again in a moment.' };
const FULL_CART = {
  combos: [{ id: 'held', combo_item_id: 'meal' }],
  items: ['sub', 'soda'].map((menuitem) => ({
    menuitem,
    combo_id: 'held',
    size: '',
    quantity: 1,
    notes: '',
    options: [],
  })),
};

const mainButton = (page) => page.getByRole('button', { name: /^(Continue|Add to Cart|Update Order)/ });
const overview = (page) => page.getByRole('heading', { name: "What's included" });

const chooses = (step, index, name) => ({
  when: ({ context }) => context.step === step,
  events: [{ type: 'choice.made', index }],
  act: ({ page }) => page.getByRole('radio', { name }).check(),
});

async function expectWaiting({ page }) {
  await expect(overview(page)).toBeVisible();
  await expect(mainButton(page)).toBeDisabled();
}

export default defineTour({
  machine: comboMachine,
  requests: { cart: /^GET \/api\/v1\/orders\//, choices: /menuitems\/(?!meal)/, save: /\/combos/ },
  key: ({ comboId, step, fills, refusal }) => [comboId, step, fills.map((fill) => fill?.item.id), !refusal],
  starts: {
    'opens a combo': {
      input: { combo },
      events: [{ type: 'cart.changed', order: { combos: [], items: [] } }],
      async act(diner) {
        await Promise.all([bringCart(diner, { items: [] }), diner.network.free('cart')]);
        await visit(diner.page, '/store/main/meal');
      },
    },
    'edits a combo in the cart': {
      input: { combo, comboId: 'held' },
      events: [],
      async act(diner) {
        const combos = [{ id: 'meal', slots: [{ id: 'sub' }, { id: 'soda' }] }];
        const order = await bringCart(diner, { items: [], combos });
        await visit(diner.page, `/store/main/meal?edit=${order.combos[0].id}`);
      },
    },
  },
  moves: {
    'the cart loads': {
      when: ({ matches }) => matches('opening'),
      events: [{ type: 'cart.changed', order: FULL_CART }],
      act: ({ network }) => network.free('cart'),
    },
    'the choices are refused': {
      events: [fails('loadChoices', new Refusal(503, BUSY.error, BUSY.display_message))],
      act: ({ network }) => network.reply('choices', 503, BUSY),
    },
    'tries again': { events: [{ type: 'choices.retried' }], act: ({ page }) => button(page, 'Try Again').click() },
    'the choices load': { events: [done('loadChoices', TEST_MENU)], act: ({ network }) => network.free('choices') },
    'goes on': { events: [{ type: 'step.completed' }], act: ({ page }) => mainButton(page).click() },
    'goes back': { events: [{ type: 'step.left' }], act: ({ page }) => button(page, 'Back').click() },
    'chooses the sub': chooses(0, 0, 'Sub'),
    'chooses the pizza': chooses(0, 1, 'Pizza'),
    'chooses the cider': chooses(1, 1, 'Cider'),
    'the cart refuses it': {
      events: [fails('saveEdit', new Refusal(409, SOLD_OUT.error, SOLD_OUT.display_message))],
      act: ({ network }) => network.reply('save', 409, SOLD_OUT),
    },
    'the cart takes it': { events: [done('saveEdit')], ends: true, act: ({ network }) => network.pass('save') },
    'the cart takes the change': {
      when: ({ context }) => context.comboId,
      events: [done('saveEdit')],
      ends: true,
      act: ({ network }) => network.pass('save'),
    },
  },
  screens: {
    opening: expectWaiting,
    loading: expectWaiting,
    async failed({ page }, { context }) {
      await expect(page.getByRole('main').getByRole('alert')).toHaveText(context.refusal.message);
      await expect(button(page, 'Try Again')).toBeEnabled();
    },
    async 'building.overview'({ page }) {
      await expect(page.getByText('Sub, Pizza')).toBeVisible();
      await expect(button(page, 'Continue')).toBeEnabled();
    },
    async 'building.filling'({ page }, { context: { step, fills, refusal, comboId } }) {
      const fill = fills[step];
      await expect(
        page.getByRole('heading', { name: `Step ${step + 1} of 2 Choose your ${SLOTS[step]}` }),
      ).toBeVisible();
      await expect(mainButton(page)).toContainText(step === 0 ? 'Continue' : comboId ? 'Update Order' : 'Add to Cart');
      await expect(mainButton(page)).toBeEnabled({ enabled: Boolean(fill) });
      if (fill) await expect(page.getByRole('radio', { name: fill.item.name })).toBeChecked();
      else await expect(mainButton(page)).toHaveAccessibleDescription(`Please choose your ${SLOTS[step]}.`);
      await expect(page.getByRole('main').getByRole('alert')).toHaveText(refusal ? [refusal.message] : []);
    },
    saving: ({ page }) => expect(mainButton(page)).toBeDisabled(),
    async saved({ page }, { context }) {
      await expect(page.getByRole('log')).toContainText(
        `Meal Deal ${context.comboId ? 'updated' : 'added to your cart'}`,
      );
      await expect(page).toHaveURL('/store/main');
      await expect(cartLink(page)).toHaveText('Cart 1');
    },
  },
  unseen: {},
});
