import type { Job } from '../jobs.ts';

export const outboxJobs: Job[] = [];
