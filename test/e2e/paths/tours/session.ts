import { sessionMachine } from '../../../../machines/session.ts';
import { Refusal } from '../../../../src/domain/refusal.ts';
import { TEST_DINER } from '../../../support/carts.ts';
import { joinMember } from '../../../support/members.ts';
import { expect } from '../../fixtures.ts';
import * as account from '../../steps/account.ts';
import { expectStatusPage, fillContact, placeOrderButton } from '../../steps/payment.ts';
import { defineTour, done, fails } from '../define-tour.ts';
import { bringCart, inAnotherTab } from '../returning-diner.ts';

const EXPIRED = 'Your session has expired. Please login again.';
const AUTH = { username: 'a', access_token: 'a', refresh_token: 'r', printedCardNumber: '1', expires_at: 1e6 };
const OUTAGE = new Refusal(502, 'unexpected', 'Down.');

const dialog = (page) => page.getByRole('dialog', { name: 'Please login again' });
const isAtRest = ({ matches }) => matches({ member: { token: 'held', grant: 'idle' } });
const expectMember = ({ page, member }) => account.expectSignedIn(page, member);
const expectPlacing = ({ page }) => expect(page.getByRole('button', { name: 'Placing Order ...' })).toBeVisible();
const expectNothingLost = (page) => expect(page.getByLabel('Full Name')).toHaveValue(TEST_DINER.fullName);

/** All on the payment step, where a session matters most. */
export default defineTour({
  machine: sessionMachine,
  requests: { scripts: /\.js$/, refresh: /loyalty\/refresh/, grant: /loyalty\/request_grant/ },
  starts: {
    'the page is there before its scripts': {
      events: [],
      offstage: true,
      async act(diner) {
        await diner.page.goto(`/checkout/${(await bringCart(diner)).id}?step=payment`, { waitUntil: 'commit' });
      },
    },
  },
  moves: {
    'the scripts arrive': {
      when: ({ matches }) => matches('restoring'),
      events: [{ type: 'storage.emptied' }],
      async act({ page, network }) {
        await network.free('scripts');
        await page.getByRole('radio', { name: 'Pay in person' }).check();
        await fillContact(page);
      },
    },
    'signs in from another tab': {
      when: ({ matches }) => matches('guest') || matches('expired.quiet'),
      events: [{ type: 'storage.read', auth: AUTH, now: 0 }],
      facts: { stale: false, told: undefined },
      async act(diner) {
        diner.member ??= await joinMember(diner.shop);
        await inAnotherTab(diner, (tab) => account.signIn(tab, diner.member));
      },
    },
    'comes back to the tab after the token has run out': {
      when: isAtRest,
      events: [{ type: 'storage.read', auth: AUTH, now: 2e6 }],
      facts: { stale: true, told: undefined },
      async act({ page }) {
        await account.alterStoredAuth(page, { expires_at: 0 });
        await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      },
    },
    'the refresh succeeds': {
      events: [done('refreshTokens', AUTH)],
      facts: { stale: false },
      act: ({ network }) => network.pass('refresh'),
    },
    'the refresh meets an outage': {
      events: [fails('refreshTokens', OUTAGE)],
      facts: { told: 'Refresh Error' },
      act: ({ network }) => network.reply('refresh', 502),
    },
    'the refresh finds the session ended': {
      events: ({ matches }) => [
        fails('refreshTokens', new Refusal(401, 'session_expired', EXPIRED)),
        ...(matches('member.grant.idle') ? [] : [{ type: 'login.needed' }]),
      ],
      act: ({ page, shop, network }) => account.endSessionOnServer(page, shop).then(() => network.pass('refresh')),
    },
    'places the order': {
      when: (now) => isAtRest(now) && !now.facts.stale,
      events: [{ type: 'grant.requested' }],
      facts: { told: undefined },
      act: ({ page }) => placeOrderButton(page).click(),
    },
    'the grant is refused': {
      events: [fails('requestGrant', OUTAGE)],
      facts: ({ matches }) => ({ told: matches('member.grant.retrying') ? 'Grant Failed' : undefined }),
      act: ({ network }) => network.reply('grant', 502),
    },
    'the grant is issued': {
      events: [done('requestGrant', 'grant')],
      facts: { placed: true },
      ends: true,
      act: ({ page, network }) => network.pass('grant').then(() => expectStatusPage(page)),
    },
    'signs in where they are': {
      when: ({ matches }) => matches('expired.asking'),
      events: [{ type: 'login.succeeded', auth: AUTH }, { type: 'grant.requested' }],
      act: ({ page, member }) => account.submitLogin(dialog(page), member),
    },
    'starts over as a guest': {
      when: ({ matches }) => matches('expired.asking'),
      events: [{ type: 'logout.requested' }],
      ends: true,
      async act({ page }) {
        await account.button(dialog(page), 'Start Over as a Guest').click();
        await expect(page.getByLabel('Full Name')).toHaveCount(0);
      },
    },
  },
  screens: {
    restoring: ({ page }) => expect(account.headerLink(page, 'Login')).toHaveAttribute('href', '/auth'),
    async guest({ page }) {
      await expect(account.headerLink(page, 'Login')).toHaveAttribute('href', /auth_redirect=%2Fcheckout/);
      await expect(dialog(page)).toBeHidden();
    },
    'member.token.held': expectMember,
    'member.token.refreshing': expectMember,
    async 'member.grant.idle'({ page }, { facts: { told, placed } }) {
      if (placed) return;
      await expect(placeOrderButton(page)).toBeEnabled();
      await expectNothingLost(page);
      if (told) await expect(page.getByRole('log')).toContainText(told);
      if (told === 'Grant Failed') await expect(page.getByRole('main').getByText('Please login again')).toBeVisible();
    },
    'member.grant.requesting': expectPlacing,
    'member.grant.awaitingRefresh': expectPlacing,
    'member.grant.retrying': expectPlacing,
    async 'expired.quiet'({ page }) {
      await expect(page.getByRole('log')).toContainText(EXPIRED);
      await account.expectSignedOut(page);
      await expect(dialog(page)).toBeHidden();
      await expectNothingLost(page);
    },
    async 'expired.asking'({ page }) {
      await expect(dialog(page)).toContainText(EXPIRED);
      await expectNothingLost(page);
    },
  },
  unseen: {},
});
