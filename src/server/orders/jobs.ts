import type { Job } from '../jobs.ts';

export const orderJobs: Job[] = [];
