import type { Step } from './take-walk.ts';

/** Shrunk walks that once broke an invariant. They stay put when a new action changes what a seed means. */
export const PAST_FAILURES: Record<string, Step[]> = {
  'an item that another tab has sent and paid for is not added again to the next cart': [
    { action: 'adds a sub', tab: 'B', requests: ['is dropped'] },
    { action: 'pays by card' },
  ],
  'a tab whose read of the cart timed out still learns that the order was placed': [
    { action: 'switches to the drive-through' },
    { action: 'pays by card', tab: 'B', requests: ['has a slow reply', 'arrives', 'arrives', 'arrives'] },
    { action: 'waits 25 seconds on a silent network' },
  ],
  "a member's placed order, which they may read, is not taken for their cart": [
    { action: 'signs in', tab: 'B' },
    { action: 'pays by card', tab: 'B' },
    { action: 'pays by card' },
    { action: 'reloads', tab: 'B' },
  ],
  'a tab learns of an addition that another tab left before its reply': [
    { action: 'adds a sub', rests: true },
    { action: 'opens the main store', tab: 'B', rests: true },
    { action: 'adds a sub', tab: 'B', requests: ['has a slow reply'] },
    { action: 'opens the second store', tab: 'B' },
  ],
  'a menu that overtakes a submit still learns that the order was placed': [
    { action: 'types their name', rests: true },
    { action: 'pays in person', requests: ['is overtaken'] },
    { action: 'opens the main store' },
  ],
};
