import { setTimeout as pause } from 'node:timers/promises';
import { openConnection } from './connection.js';

export const CLIENTS = 16;

/** Each client starts its next task as soon as its last one ends, for as long as `goesOn(begun, elapsedMs)`. */
async function keepBusy(server, task, goesOn, clients = CLIENTS) {
  const connections = await Promise.all(Array.from({ length: clients }, () => openConnection(server.port)));
  const [start, cpuAtStart] = [performance.now(), server.cpuMs()];
  let count = 0;
  try {
    await Promise.all(
      connections.map(async (connection) => {
        while (goesOn(count, performance.now() - start)) {
          count++;
          await task(connection);
        }
      }),
    );
  } finally {
    for (const connection of connections) connection.close();
  }
  const cpuMsSince = () => (server.cpuMs() - cpuAtStart) / count;
  return { rate: (count * 1000) / (performance.now() - start), cpuMs: cpuMsSince(), cpuMsSince };
}

/** Tasks under way at the deadline finish and count. */
export const applyLoad = (server, task, seconds, clients) =>
  keepBusy(server, task, (_begun, elapsedMs) => elapsedMs < seconds * 1000, clients);

export const applyTasks = (server, task, count) => keepBusy(server, task, (begun) => begun < count);

/**
 * Lets the servers take turns at the task of that name, after one turn each to warm up. Answers each one's rounds.
 * Each has `settleSeconds` after its turn for what its jobs still have to do, which counts as its CPU.
 */
export async function alternate(servers, taskName, { rounds, seconds, warmUpSeconds = seconds, settleSeconds = 0 }) {
  const results = servers.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, server] of servers.entries()) {
      const { rate, cpuMsSince } = await applyLoad(server, server[taskName], round ? seconds : warmUpSeconds);
      await pause(settleSeconds * 1000);
      const cpuMs = cpuMsSince();
      const turn = `${taskName}, ${round === 0 ? 'warm-up' : `round ${round}`}, ${server.name}`;
      console.error(`${turn}: ${rate.toFixed(1)}/s, ${cpuMs.toFixed(2)} ms of server CPU each`);
      if (round > 0) results[index].push({ rate, cpuMs });
    }
  }
  return results;
}

/** Starts tasks by the clock for as long as `goesOn(number)`, however slow the earlier ones are. Answers their results. */
export async function atRate(perSecond, goesOn, task) {
  const start = performance.now();
  const tasks = [];
  for (let dueAt = start; goesOn(tasks.length); await pause(Math.max(0, dueAt - performance.now()))) {
    tasks.push(task(tasks.length, dueAt));
    // A failure is thrown at the end.
    tasks.at(-1).catch(() => undefined);
    dueAt += 1000 / perSecond;
  }
  return Promise.all(tasks);
}

export function percentile(numbers, share) {
  return Float64Array.from(numbers).sort()[Math.ceil(numbers.length * share) - 1];
}

export const median = (numbers) => percentile(numbers, 0.5);

export const figure = (number) => number.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export const secondsSince = (start) => figure((performance.now() - start) / 1000);
