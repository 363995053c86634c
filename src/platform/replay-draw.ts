import * as v from 'valibot';
import { storedRecord } from './storage.ts';

/** Whether this tab is among those whose public pages are recorded. */
export const isReplayed = storedRecord('replay-sampled', 1, v.boolean(), 'sessionStorage');
