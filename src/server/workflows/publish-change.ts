import { outlookOn, type Effect } from '../../domain/changes/outlook.ts';
import { addsGroup, whyNotPublishable, type Clocks, type Timing } from '../../domain/changes/timing.ts';
import { shortened } from '../../domain/changes/wording.ts';
import type { Person, Review } from '../../domain/generated/office-api.ts';
import { countOf } from '../../domain/plural.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Services } from '../infra/services.ts';
import type { Work } from '../infra/unit-of-work.ts';
import { findChange, presentChange, takeTurn, updateChange } from '../modules/changes/changes.ts';
import type { ChangeRow } from '../modules/changes/tables.ts';
import { actorFor, openChange, requireGroupReach } from './changes/access.ts';
import { judgeDraft } from './changes/judge-draft.ts';
import { prepareToWrite, writeShelves } from './changes/shelves.ts';
import { clocksNow, Outdated, planAndWrite, stepOf, takeStep, writesRecords } from './changes/step-change.ts';
import { moveChangesOn } from './move-changes.ts';
import { requireTiming, reviewOfPublished } from './review-change.ts';
import { cannotUndo } from './undo-change.ts';

type Account = Pick<Review, 'lines' | 'more_lines'>;

export interface Publication extends Timing {
  name?: string;
  clocks: Clocks;
  account: Account;
  effect: Effect;
}

/** A line's first field chooses its preview. A timed change's lines also show on the forms that they are about. */
function keptOf({ lines, more_lines }: Account, isTimed: boolean): Account {
  return { lines: lines.map(({ text, fields }) => ({ text, fields: fields.slice(0, isTimed ? 100 : 1) })), more_lines };
}

function summaryOf({ lines: [first, ...others], more_lines }: Account): string {
  const more = others.length + more_lines;
  return shortened(first?.text ?? '', 120) + (more > 0 ? `, and ${countOf(more, 'more edit')}` : '');
}

/** A change without times is not held to any store's clock. */
export async function clocksFor(services: Services, { starts, ends }: Timing): Promise<Clocks> {
  return (starts ?? ends) ? clocksNow(services) : { ahead: '', behind: '' };
}

async function markUndone(work: Work, undo: ChangeRow): Promise<void> {
  const change = undo.undoes === null ? undefined : await findChange(work.db, undo.undoes);
  if (!change) return;
  const step = stepOf(change, { type: 'undo.published' });
  if (!step) throw cannotUndo(change);
  await takeStep(work, change, step);
  await updateChange(work, change.id, { undone_by: undo.id });
}

/** Answers with the rest, whose prices may be for those groups. */
async function addGroupsFirst(work: Work, effect: Effect): Promise<Effect> {
  const added = effect.edits.filter(addsGroup);
  if (added.length === 0) return effect;
  await prepareToWrite(work, effect.edits);
  await writeShelves(work, added, outlookOn(effect.outlook.before, added));
  return { outlook: effect.outlook, edits: effect.edits.filter((edit) => !addsGroup(edit)) };
}

/** Within `planAndWrite`, of a draft that has been judged. */
export async function publishDraft(work: Work, draft: ChangeRow, publication: Publication): Promise<ChangeRow> {
  const { name, starts = null, ends = null, clocks, account, effect } = publication;
  const dated = await updateChange(work, draft.id, {
    sequence: (await takeTurn(work)).sequence,
    open_for: null,
    name: name?.trim() || (draft.name ?? summaryOf(account)),
    published_at: Date.now(),
    starts,
    ends,
    account: JSON.stringify(keptOf(account, Boolean(starts ?? ends))),
  });
  const step = stepOf(dated, { type: 'draft.published', clocks });
  if (!step) throw new Outdated();
  const published = await takeStep(
    work,
    dated,
    step,
    writesRecords(step) ? effect : await addGroupsFirst(work, effect),
  );
  await markUndone(work, published);
  work.emit({ type: 'change.published', change: presentChange(published) });
  return published;
}

function requirePublishable(review: Review, seen: string): void {
  const { faults, conflicts, digest } = review;
  const reason = whyNotPublishable(review);
  const code = faults.length > 0 ? 'has_faults' : conflicts.length > 0 ? 'has_conflicts' : 'nothing_to_publish';
  if (reason) throw new Refusal(409, code, reason);
  if (seen !== digest)
    throw new Refusal(409, 'review_changed', 'Something has changed since you looked. Please look again.');
}

/** Makes a draft live or schedules it, provided that it still does what its author has `seen`. */
export async function publishChange(
  services: Services,
  person: Person,
  id: string,
  { seen, name, starts, ends }: Timing & { seen: string; name?: string },
): Promise<Review> {
  await moveChangesOn(services);
  const published = await planAndWrite<ChangeRow>(services, actorFor(person), async () => {
    const draft = await openChange(services.db, person, id);
    if (draft.state !== 'draft') return { done: draft };
    const timing = { starts, ends };
    if (draft.undoes && (starts ?? ends)) throw new Refusal(422, 'invalid_timing', 'An undo takes effect at once.');
    await requireTiming(services, timing);
    const { review, ...effect } = await judgeDraft(services, draft, timing);
    const clocks = await clocksFor(services, timing);
    return {
      async write(work) {
        if ((await findChange(work.db, id))?.sequence !== draft.sequence) throw new Outdated();
        requirePublishable(review, seen);
        await requireGroupReach(work.db, person, effect.edits);
        const account = { lines: review.lines, more_lines: review.more_lines };
        return publishDraft(work, draft, { name, ...timing, clocks, account, effect });
      },
    };
  });
  return reviewOfPublished(published);
}
