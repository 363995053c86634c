import type { Services } from '../../../infra/services.ts';
import { discardDraft, editDraft, readDraft, settleEdits } from '../../../workflows/edit-draft.ts';
import { publishChange } from '../../../workflows/publish-change.ts';
import { listChanges, listRecords, reviewChange } from '../../../workflows/review-change.ts';
import { draftUndo } from '../../../workflows/undo-change.ts';
import type { OfficeHandlers } from '../handlers.ts';
import { callerOf } from './guard.ts';

export const changeHandlers = (services: Services) =>
  ({
    listRecords: (request) => listRecords(services, callerOf(request), request.params.kind, request.query.ids),
    getDraft: (request) => readDraft(services, callerOf(request)),
    editDraft: (request) => editDraft(services, callerOf(request), request.body.edits),
    listChanges: (request) =>
      listChanges(services, callerOf(request), { state: request.query.state, before: request.query.before }),
    reviewChange: (request) => reviewChange(services, callerOf(request), request.params.id, request.query),
    async discardChange(request) {
      await discardDraft(services, callerOf(request), request.params.id);
      return {};
    },
    async settleEdits(request) {
      const [person, { id }] = [callerOf(request), request.params];
      await settleEdits(services, person, id, request.body.fields, request.body.keep);
      return reviewChange(services, person, id);
    },
    publishChange: (request) => publishChange(services, callerOf(request), request.params.id, request.body),
    async draftUndo(request) {
      const person = callerOf(request);
      return reviewChange(services, person, await draftUndo(services, person, request.params.id));
    },
  }) satisfies Partial<OfficeHandlers>;
