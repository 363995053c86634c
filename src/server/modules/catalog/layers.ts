import { isDeepStrictEqual } from 'node:util';
import { bytesOf } from '../../infra/memory-size.ts';

/** Values by id, in order: a `Map`, or a layer on one. */
export interface Lookup<Value> {
  get(id: string): Value | undefined;
  /** May include ids that a layer has taken out, so that one put back is in its old place. */
  keys(): Iterable<string>;
  values(): Iterable<Value>;
}

const BYTES_A_CHANGE = 64;

/** Reads as `wanted` does, but holds only what differs from `base`. */
export class Layer<Value> implements Lookup<Value> {
  private readonly changes = new Map<string, Value | undefined>();
  private readonly addedIds: string[];
  /** The memory that it takes on top of its base. */
  readonly bytes: number = 0;

  constructor(
    private readonly base: Lookup<Value>,
    wanted: Lookup<Value>,
  ) {
    const baseIds = new Set(base.keys());
    this.addedIds = [...wanted.keys()].filter((id) => !baseIds.has(id));
    for (const id of this.keys()) {
      const value = wanted.get(id);
      const original = base.get(id);
      if (value === original || isDeepStrictEqual(value, original)) continue;
      this.changes.set(id, value);
      this.bytes += BYTES_A_CHANGE + bytesOf(value, original);
    }
  }

  get(id: string): Value | undefined {
    return this.changes.has(id) ? this.changes.get(id) : this.base.get(id);
  }

  keys(): string[] {
    return [...this.base.keys(), ...this.addedIds];
  }

  values(): Value[] {
    return this.keys()
      .map((id) => this.get(id))
      .filter((value) => value !== undefined);
  }
}
