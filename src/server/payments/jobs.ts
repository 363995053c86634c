import type { Job } from '../jobs.ts';

export const paymentJobs: Job[] = [];
