// The steps that the server's charts have taken for each order.
import type { AnyMachineSnapshot } from 'xstate';
import type { RecordedStep } from '../../../domain/generated/order-api.ts';
import { referenceOf } from '../../../domain/reference.ts';
import { addStep, statePaths } from '../../../domain/telemetry/step-record.ts';
import type { Db } from '../../infra/db/database.ts';
import { preparedWrite } from '../../infra/db/prepared.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { OrderStepRow } from './tables.ts';

const ROWS_READ = 5000;

const insertStep = preparedWrite((db, row: OrderStepRow) => db.insertInto('order_steps').values(row));

let turns = 0;

/** In the step's own transaction, so that one which is undone leaves no trace. */
export async function recordStep(
  { db }: Work,
  orderId: string,
  { event, after }: { event: { type: string }; after: AnyMachineSnapshot },
  code: string | null = null,
): Promise<void> {
  await insertStep(db, {
    reference: referenceOf(orderId),
    at: Date.now(),
    turn: ++turns,
    chart: after.machine.id,
    event: event.type,
    states: statePaths(after.value).join(' '),
    code,
  });
}

/** Oldest first, and folded as a page's are. */
export async function readSteps(db: Db, reference: string): Promise<RecordedStep[]> {
  const rows = await db
    .selectFrom('order_steps')
    .selectAll()
    .where('reference', '=', reference)
    .orderBy('at')
    .orderBy('turn')
    .limit(ROWS_READ)
    .execute();
  const steps: RecordedStep[] = [];
  for (const { at, chart, event, states, code } of rows)
    addStep(steps, { at, chart, event, states: states.split(' '), code: code ?? undefined });
  return steps;
}
