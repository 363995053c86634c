import type { Job } from '../jobs.ts';

export const accountJobs: Job[] = [
  {
    name: 'sweep-tokens',
    everyMs: 600_000,
    run: ({ db }) => db.deleteFrom('member_tokens').where('expires_at', '<=', Date.now()).execute(),
  },
];
