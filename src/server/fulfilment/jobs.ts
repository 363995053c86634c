import type { Job } from '../jobs.ts';
import { webhooks } from './webhook.ts';

export const fulfilmentJobs: Job[] = [webhooks.job];
