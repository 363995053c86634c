import type { Job } from '../jobs.ts';
import { watchUnattended } from './unattended.ts';
import { webhooks } from './webhook.ts';

export const fulfilmentJobs: Job[] = [watchUnattended, webhooks.job];
