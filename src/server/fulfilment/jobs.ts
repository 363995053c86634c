import type { Job } from '../jobs.ts';

export const fulfilmentJobs: Job[] = [];
