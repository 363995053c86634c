import { editsByRecord, isSameValue, overlaps, recordKey } from '../../../domain/changes/edits.ts';
import type { Edit, Field, RecordKind } from '../../../domain/generated/office-api.ts';
import { inBatches } from '../../infra/db/batches.ts';
import type { Db } from '../../infra/db/database.ts';
import { mapInTurns } from '../../infra/in-turns.ts';
import type { Work } from '../../infra/unit-of-work.ts';

const parse = ({ edits }: { edits: string }): Edit[] => JSON.parse(edits) as Edit[];

export async function readEdits(db: Db, changeId: string): Promise<Edit[]> {
  const query = db.selectFrom('change_edits').select(['position', 'edits']).where('change_id', '=', changeId);
  // The database would copy every text to sort them.
  const rows = (await query.execute()).sort((a, b) => a.position - b.position);
  return (await mapInTurns(rows, parse)).flat();
}

export async function areSameEdits(edits: readonly Edit[], stored: readonly Edit[]): Promise<boolean> {
  if (edits.length !== stored.length) return false;
  return (await mapInTurns(edits, (edit, at) => isSameValue(edit, stored[at]))).every(Boolean);
}

/** Replaces the change's edits. Of a long draft, only the records that differ from `stored` are written. */
export async function writeEdits({ db }: Work, change_id: string, edits: Edit[], stored: Edit[] = []): Promise<void> {
  const rowsOf = (list: Edit[]) =>
    [...editsByRecord(list)].map(([record, own], position) => ({ record, position, edits: JSON.stringify(own) }));
  const stale = new Map(rowsOf(stored).map((row) => [row.record, row]));
  const fresh = rowsOf(edits).filter(({ record, position, edits: text }) => {
    const old = stale.get(record);
    return !(old?.edits === text && old.position === position && stale.delete(record));
  });
  for (const records of inBatches([...stale.keys()])) {
    await db.deleteFrom('change_edits').where('change_id', '=', change_id).where('record', 'in', records).execute();
  }
  for (const rows of inBatches(fresh)) {
    const values = rows.map((row) => ({ ...row, change_id }));
    await db.insertInto('change_edits').values(values).execute();
  }
}

/** What each of the changes does to any of these records. */
export async function readEditsOf(db: Db, changeId: string, records: readonly Field[]): Promise<Edit[]> {
  const edits: Edit[][] = [];
  for (const keys of inBatches([...new Set(records.map(recordKey))])) {
    const query = db.selectFrom('change_edits').select('edits').where('change_id', '=', changeId);
    edits.push((await query.where('record', 'in', keys).execute()).flatMap(parse));
  }
  return edits.flat();
}

export async function readEditsOfKind(db: Db, changeId: string, kind: RecordKind): Promise<Edit[]> {
  const query = db.selectFrom('change_edits').select('edits').where('change_id', '=', changeId);
  const rows = await query.where('record', 'like', recordKey({ kind, id: '%' })).execute();
  return (await mapInTurns(rows, parse)).flat();
}

/** Who last wrote each of the fields, as far as a change did. */
export async function lastAuthors(db: Db, fields: readonly Field[]): Promise<Map<Field, string>> {
  const authors = new Map<Field, string>();
  for (const batch of inBatches(fields)) {
    const rows = await db
      .selectFrom('change_edits')
      .innerJoin('changes', 'changes.id', 'change_id')
      .select(['record', 'edits', 'author'])
      .where('record', 'in', batch.map(recordKey))
      .where('state', '=', 'live.forGood')
      .orderBy('sequence', 'desc')
      .execute();
    for (const field of batch) {
      const key = recordKey(field);
      const last = rows.find((row) => row.record === key && parse(row).some((edit) => overlaps(edit, field)));
      if (last) authors.set(field, last.author);
    }
  }
  return authors;
}
