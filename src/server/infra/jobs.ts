import type { Services } from './services.ts';

/** Periodic work. Every process runs every job, so a job claims its rows in the database. */
export interface Job {
  name: string;
  everyMs: number;
  /** A message on this bus topic runs the job without waiting for its turn. */
  wakeOn?: string;
  run(services: Services): Promise<unknown>;
  /** Waits for what its runs have left under way. */
  finish?(services: Services): Promise<unknown>;
}

function startJob(services: Services, job: Job): () => Promise<void> {
  let running: Promise<void> | undefined;
  let wanted = false;
  const logFailure = (err: unknown): void => services.log.error({ err, job: job.name }, 'job failed');

  async function runWhileWanted() {
    while (wanted) {
      wanted = false;
      await job.run(services).catch(logFailure);
    }
    running = undefined;
  }

  function wake() {
    wanted = true;
    running ??= runWhileWanted();
  }

  const timer = setInterval(wake, job.everyMs);
  const unsubscribe = job.wakeOn ? services.bus.subscribe(job.wakeOn, wake) : undefined;
  wake();
  return async () => {
    clearInterval(timer);
    unsubscribe?.();
    wanted = false;
    await running;
    await job.finish?.(services).catch(logFailure);
  };
}

/** Runs each job now and then on its interval. The function returned waits for runs in flight. */
export function startJobs(services: Services, jobs: Job[]): () => Promise<void> {
  const stops = jobs.map((job) => startJob(services, job));
  return async () => void (await Promise.all(stops.map((stop) => stop())));
}
