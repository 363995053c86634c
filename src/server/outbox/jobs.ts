import { resetMails } from '../accounts/resets.ts';
import type { Job } from '../jobs.ts';
import { notices } from '../mail/notices.ts';
import { receipts } from '../mail/receipt.ts';

export const outboxJobs: Job[] = [resetMails.job, receipts.job, notices.job];
