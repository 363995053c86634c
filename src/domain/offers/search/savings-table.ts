// A knapsack with a dimension for each kind: for every part of a basket, the most that can be saved on it.
import type { Counts, Kind } from './basket.ts';

/** Something that takes units and saves cents. */
export interface Move {
  takes: Counts;
  cents: number;
}

/** Any number of its moves are made if it repeats, which only a first round may. Otherwise one at most. */
export interface Round<Made extends Move> {
  moves: Made[];
  repeats: boolean;
}

export function stateCount(counts: Counts): number {
  return [...counts.values()].reduce((states, count) => states * (count + 1), 1);
}

/** A state is a part of the basket, written as a number with a digit for each kind. */
export class SavingsTable<Made extends Move> {
  readonly size: number;
  private readonly digits: { kind: Kind; count: number; stride: number }[] = [];
  private readonly rounds: (Round<Made> & { before: Float64Array; after: Float64Array })[] = [];
  private readonly scratch: Int32Array;
  private savings: Float64Array;
  /** The savings by moves that repeat. A move that does no better on the same units is never needed. */
  private unlimited: Float64Array;

  constructor(counts: Counts) {
    this.size = 1;
    for (const [kind, count] of counts) {
      if (count > 0) this.digits.push({ kind, count, stride: this.size });
      this.size *= count + 1;
    }
    this.savings = this.unlimited = new Float64Array(this.size);
    this.scratch = new Int32Array(this.size);
  }

  /** The most that the rounds so far save on a state. */
  savingOn(state: number): number {
    return this.savings[state] ?? 0;
  }

  unitsOf(state: number): Counts {
    return new Map(this.digits.map(({ kind, count, stride }) => [kind, Math.floor(state / stride) % (count + 1)]));
  }

  /** Whether a state's every unit counts toward its saving, as far as that is below `cap`. */
  needsEveryUnit(state: number, cap: number): boolean {
    const saving = Math.min(cap, this.savingOn(state));
    const isNeeded = ({ count, stride }: { count: number; stride: number }): boolean =>
      Math.floor(state / stride) % (count + 1) === 0 || this.savingOn(state - stride) < saving;
    return saving > 0 && this.digits.every(isNeeded);
  }

  /** Answers with the steps that it took. It stops part-way, and the table is of no use, once they pass `maxSteps`. */
  play({ moves, repeats }: Round<Made>, maxSteps: number): number {
    const before = this.savings;
    const after = before.slice();
    const source = repeats ? after : before;
    if (repeats) this.unlimited = after;
    const made: Made[] = [];
    let steps = this.size;
    for (const move of moves) {
      const offset = this.stateOf(move.takes);
      if ((this.unlimited[offset] ?? 0) >= move.cents) continue;
      made.push(move);
      const rests = this.statesBeside(move.takes);
      for (const rest of rests) {
        const saving = (source[rest] ?? 0) + move.cents;
        if (saving > (after[rest + offset] ?? 0)) after[rest + offset] = saving;
      }
      steps += rests.length;
      if (steps > maxSteps) break;
    }
    this.rounds.push({ moves: made, repeats, before, after });
    this.savings = after;
    return steps;
  }

  /** The moves behind a state's saving. Those of a later round are made only where they save more. */
  movesFor(state: number): Made[] {
    const made: Made[] = [];
    for (const { moves, repeats, before, after } of this.rounds.toReversed()) {
      const source = repeats ? after : before;
      while (after[state] !== before[state]) {
        const units = this.unitsOf(state);
        const move = moves.find(
          ({ takes, cents }) =>
            [...takes].every(([kind, count]) => count <= (units.get(kind) ?? 0)) &&
            (source[state - this.stateOf(takes)] ?? 0) + cents === after[state],
        );
        if (!move) throw new Error('A saving has no move behind it.');
        made.push(move);
        state -= this.stateOf(move.takes);
        if (!repeats) break;
      }
    }
    return made;
  }

  private stateOf(units: Counts): number {
    return this.digits.reduce((state, { kind, stride }) => state + (units.get(kind) ?? 0) * stride, 0);
  }

  /** Every state that leaves room for these units, in rising order. */
  private statesBeside(units: Counts): Int32Array {
    const states = this.scratch;
    let length = 1;
    for (const { kind, count, stride } of this.digits) {
      const longer = length * (count - (units.get(kind) ?? 0) + 1);
      for (let index = length; index < longer; index++) states[index] = (states[index - length] ?? 0) + stride;
      length = longer;
    }
    return states.subarray(0, length);
  }
}
