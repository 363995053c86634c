import type { Query } from '@tanstack/react-query';
import type { Subscription } from 'xstate';
import type { Runtime } from './runtime.ts';

export interface ObstacleListener {
  send(event: { type: 'obstacle.cleared' }): void;
  getSnapshot(): { status: string };
}

function isBlocked({ meta, state: { data } }: Query): boolean {
  const blocks = meta?.isBlocked as ((data: unknown) => boolean) | undefined;
  return Boolean(data && blocks?.(data));
}

/** Tells a chart when the connection is back, or a query made with `recheckWhile` no longer stands in the way. */
export function reportClearedObstacles({ app, queryClient }: Runtime, chart: ObstacleListener): Subscription {
  const obstacles = new Set<object>();
  function note(obstacle: object, isInTheWay: boolean): void {
    if (isInTheWay) obstacles.add(obstacle);
    else if (obstacles.delete(obstacle) && chart.getSnapshot().status === 'active')
      chart.send({ type: 'obstacle.cleared' });
  }

  const noteConnection = (): void => note(app, app.getSnapshot().matches({ running: 'disconnected' }));
  noteConnection();
  const connection = app.subscribe(noteConnection);
  const stopWatchingQueries = queryClient.getQueryCache().subscribe(({ type, query }) => {
    if (type === 'updated') note(query, isBlocked(query as Query));
  });
  return {
    unsubscribe() {
      connection.unsubscribe();
      stopWatchingQueries();
    },
  };
}
