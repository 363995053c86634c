import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './database.ts';
import { isPostgres } from './dialect.ts';

class Placeholder {
  constructor(readonly name: string) {}
}

/**
 * A statement that every order runs, built once: building one costs more than SQLite takes to run it. `build` gets
 * placeholders in the guise of the input's values, so it may pass them to the query but never compute with them.
 */
export function prepared<Input extends object, Row>(build: (db: Db, input: Input) => Compilable<Row>) {
  const built = new Map<string, CompiledQuery<Row>>();

  return (db: Db, input: Input): Promise<QueryResult<Row>> => {
    const values = input as Record<string, unknown>;
    const names = Object.keys(values).filter((name) => values[name] !== undefined);
    const shape = `${isPostgres(db)} ${names.join()}`;
    let query = built.get(shape);
    if (!query) {
      query = build(db, Object.fromEntries(names.map((name) => [name, new Placeholder(name)])) as Input).compile();
      built.set(shape, query);
    }
    const parameters = query.parameters.map((value) => (value instanceof Placeholder ? values[value.name] : value));
    return db.executeQuery({ ...query, parameters });
  };
}
