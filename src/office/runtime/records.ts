import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { unwrap } from '../../api/unwrap.ts';
import { cursorOn, type Cursor } from '../../domain/changes/cursor.ts';
import { applyEdits, valueAt, type Path } from '../../domain/changes/edits.ts';
import type { RecordKind, Records, TimedChange } from '../../domain/generated/office-api.ts';
import type { Href } from '../../domain/site/links.ts';
import { officeHref } from './address.ts';
import { client } from './client.ts';
import { useDraft, useDraftActor } from './draft.ts';

export interface FieldValue {
  id: string;
  path: Path;
  value: unknown;
}

/** The records of one kind as the draft would leave them, and the way to edit them. */
export interface Editable<Shape> {
  query: UseQueryResult<Shape[]>;
  /** Empty until they have loaded. */
  all: Shape[];
  /** The changes that lie over them, or will. `all` is without these. */
  timed: (TimedChange & { href: Href })[];
  at(id: string): Cursor<Shape>;
  /** Many fields at once. */
  edit(values: FieldValue[]): void;
}

const recordsIn = <Shape>({ records }: { records: unknown[] }): Shape[] => records as Shape[];

export function useRecords<Kind extends RecordKind>(kind: Kind, ids?: string[]): Editable<Records[Kind]> {
  const actor = useDraftActor();
  const { edits, faults } = useDraft();
  const reply = queryOptions({
    queryKey: ['records', kind, ids],
    async queryFn({ signal }) {
      if (ids?.length === 0) return { records: [], timed: [] };
      return unwrap(client.GET('/records/{kind}', { params: { path: { kind }, query: { ids } }, signal }));
    },
  });
  const query = useQuery({ ...reply, select: recordsIn<Records[Kind]> });
  const timed = (useQuery(reply).data?.timed ?? []).map((each) => ({
    ...each,
    href: officeHref('changes', each.change.id),
  }));
  const { data } = query;
  const published = useMemo(() => new Map(data?.map((record) => [record.id, record])), [data]);
  const all = useMemo(() => (data ? applyEdits(kind, data, edits) : []), [kind, data, edits]);
  const drafted = useMemo(() => new Map(all.map((record) => [record.id, record])), [all]);

  function edit(values: FieldValue[]): void {
    const made = values.map(({ id, path, value }) => {
      return { kind, id, path: [...path], value, before: valueAt(published.get(id), path) };
    });
    actor.send({ type: 'edits.made', edits: made });
  }

  function at(id: string): Cursor<Records[Kind]> {
    const isHere = (field: { kind: RecordKind; id: string }): boolean => field.kind === kind && field.id === id;
    return cursorOn({
      value: drafted.get(id),
      faults: faults.filter(isHere),
      editedPaths: edits.filter(isHere).map(({ path }) => path),
      write: (path, value) => edit([{ id, path, value }]),
    });
  }

  return { query, all, timed, at, edit };
}
