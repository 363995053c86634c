import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './database.ts';
import { isPostgres } from './dialect.ts';

/** Opens a statement whose result nobody reads. */
export const NO_ANSWER = '/* no answer */ ';

class Placeholder {
  constructor(readonly name: string) {}
}

/** The statement for inputs that have values under these names. */
interface Shape<Row> {
  onPostgres: boolean;
  names: string[];
  compiled: CompiledQuery<Row>;
}

const isSameList = (first: string[], second: string[]): boolean =>
  first.length === second.length && first.every((name, at) => name === second[at]);

type Build<Input, Row> = (db: Db, input: Input) => Compilable<Row>;
type Run<Input, Result> = (db: Db, input: Input) => Promise<Result>;

/**
 * A statement that every order runs, built once: building one costs more than SQLite takes to run it. `build` gets
 * placeholders in the guise of the input's values, so it may pass them to the query but never compute with them.
 */
export function prepared<Input extends object, Row>(build: Build<Input, Row>): Run<Input, QueryResult<Row>> {
  const shapes: Shape<Row>[] = [];

  function compiledFor(db: Db, names: string[]): CompiledQuery<Row> {
    const onPostgres = isPostgres(db);
    const known = shapes.find((shape) => shape.onPostgres === onPostgres && isSameList(shape.names, names));
    if (known) return known.compiled;
    const placeholders = Object.fromEntries(names.map((name) => [name, new Placeholder(name)]));
    const compiled = build(db, placeholders as Input).compile();
    shapes.push({ onPostgres, names, compiled });
    return compiled;
  }

  return (db, input) => {
    const values = input as Record<string, unknown>;
    const given = Object.keys(values).filter((name) => values[name] !== undefined);
    const compiled = compiledFor(db, given);
    const { sql, query, queryId } = compiled;
    const parameters = compiled.parameters.map((value) => (value instanceof Placeholder ? values[value.name] : value));
    return db.executeQuery({ sql, query, queryId, parameters });
  };
}

/**
 * The same, for a write whose result nobody reads. In a transaction on PostgreSQL it takes no round trip of its own:
 * it goes ahead of the next statement, or of the commit, and if it fails that one throws its error.
 */
export function preparedWrite<Input extends object>(build: Build<Input, unknown>): Run<Input, unknown> {
  return prepared((db, input: Input) => {
    const compiled = build(db, input).compile();
    return { compile: () => ({ ...compiled, sql: NO_ANSWER + compiled.sql }) };
  });
}
