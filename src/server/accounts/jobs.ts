import type { Job } from '../jobs.ts';

export const accountJobs: Job[] = [];
