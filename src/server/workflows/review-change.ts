import { isWithinReach, mayRead } from '../../domain/changes/reach.ts';
import { timingProblem, type Timing } from '../../domain/changes/timing.ts';
import type {
  Change,
  ChangeState,
  Field,
  Person,
  RecordKind,
  Review,
  TimedChange,
} from '../../domain/generated/office-api.ts';
import { coversStore } from '../../domain/office/roles.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Services } from '../infra/services.ts';
import { findChange, listTimedChanges, presentChange, reachIn, readChanges } from '../modules/changes/changes.ts';
import { readEditsOf, readEditsOfKind } from '../modules/changes/stored-edits.ts';
import type { ChangeRow } from '../modules/changes/tables.ts';
import { isHiddenFrom, openChange } from './changes/access.ts';
import { judgeDraft } from './changes/judge-draft.ts';
import { kindNamed } from './changes/record-kinds.ts';
import { clocksNow } from './changes/step-change.ts';

/** What lies over those records, or will, as far as the person may see it. */
async function timedChangesOf(
  { db }: Services,
  person: Person,
  kind: RecordKind,
  ids?: string[],
): Promise<TimedChange[]> {
  const records = ids?.map((id) => ({ kind, id, path: [] }));
  const isAsked = (field: Field): boolean => field.kind === kind && (!ids || ids.includes(field.id));
  const timed: TimedChange[] = [];
  for (const row of await listTimedChanges(db)) {
    if (!isWithinReach(person, reachIn(row))) continue;
    const edits = await (records ? readEditsOf(db, row.id, records) : readEditsOfKind(db, row.id, kind));
    if (edits.length === 0) continue;
    const { change, lines } = reviewOfPublished(row);
    const narrowed = lines.map(({ text, fields }) => ({ text, fields: fields.filter(isAsked) }));
    timed.push({ change, edits, lines: narrowed.filter(({ fields }) => fields.length > 0) });
  }
  return timed;
}

export async function listRecords(
  services: Services,
  person: Person,
  kind: RecordKind,
  ids?: string[],
): Promise<{ records: { id: string }[]; timed: TimedChange[] }> {
  if (!mayRead(person, kind)) throw new Refusal(403, 'forbidden', 'Your role does not allow this.');
  const isTheirs = (id: string): boolean =>
    kind === 'store'
      ? coversStore(person, id)
      : kind !== 'local_menu' || !id.startsWith('store:') || coversStore(person, id.slice('store:'.length));
  const records = await kindNamed(kind).read(services, ids && [...new Set(ids)]);
  return {
    records: records.filter(({ id }) => (!ids || ids.includes(id)) && isTheirs(id)),
    timed: await timedChangesOf(services, person, kind, ids),
  };
}

/** Newest first: the published changes that they could have made, and their own drafts. */
export async function listChanges(
  { db }: Services,
  person: Person,
  { state, before, most = 50 }: { state?: ChangeState; before?: string; most?: number },
): Promise<{ changes: Change[]; more: boolean }> {
  const changes: Change[] = [];
  for await (const change of readChanges(db, state, before ? await findChange(db, before) : undefined)) {
    const reach = reachIn(change);
    const isBlank = change.state === 'draft' && reach.permissions.length === 0;
    if (isBlank || isHiddenFrom(person, change) || !isWithinReach(person, reach)) continue;
    if (changes.length === most) return { changes, more: true };
    changes.push(presentChange(change));
  }
  return { changes, more: false };
}

export async function requireTiming(services: Services, timing: Timing): Promise<void> {
  const problem = (timing.starts ?? timing.ends) !== undefined && timingProblem(timing, await clocksNow(services));
  if (problem) throw new Refusal(422, 'invalid_timing', problem);
}

export function reviewOfPublished(change: ChangeRow): Review {
  const account = JSON.parse(change.account ?? '{}') as Pick<Review, 'lines' | 'more_lines'>;
  return {
    change: presentChange(change),
    digest: '',
    ...account,
    faults: [],
    conflicts: [],
    warnings: [],
    stranded: [],
  };
}

export async function reviewChange(
  services: Services,
  person: Person,
  id: string,
  timing: Timing = {},
): Promise<Review> {
  const change = await openChange(services.db, person, id);
  if (change.state !== 'draft') return reviewOfPublished(change);
  await requireTiming(services, timing);
  return (await judgeDraft(services, change, timing)).review;
}
