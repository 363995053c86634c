import { useSyncExternalStore } from 'react';
import { fromCallback, fromPromise, type ActorRefFrom } from 'xstate';
import { boardMachine } from '../../machines/board.ts';
import { STAFF_API_PATH, staffClient } from '../api/staff-calls.ts';
import { unwrap } from '../api/unwrap.ts';
import type { BoardChange } from '../domain/fulfilment/board-commands.ts';
import { HORIZON_MINUTES } from '../domain/fulfilment/board-orders.ts';
import type { Board } from '../domain/generated/staff-api.ts';
import { isSoundOn, playChime, testChime, watchSound } from '../platform/chime.ts';
import { openEventStream } from '../platform/event-stream.ts';
import { keepScreenOn } from '../platform/wake-lock.ts';
import { sendCommand } from './board-commands.ts';
import type { Io } from './io.ts';
import { provideAll } from './provide-all.ts';
import type { StaffSessionActor } from './staff-session.ts';

export type BoardActor = ActorRefFrom<typeof boardMachine>;

const TICK_MS = 1000;

export function provideBoard(io: Io) {
  const { api } = io;
  return provideAll(boardMachine, {
    actors: {
      streamBoard: fromCallback(({ input: storeId, sendBack }) =>
        openEventStream(
          api.absolute(`${STAFF_API_PATH}/stores/${encodeURIComponent(storeId)}/events?horizon=${HORIZON_MINUTES}`),
          {
            events: {
              board: (data) => sendBack({ type: 'stream.opened', board: JSON.parse(data) as Board }),
              change: (data) => sendBack({ type: 'stream.changed', change: JSON.parse(data) as BoardChange }),
              ping: () => sendBack({ type: 'stream.pinged' }),
            },
            onLost: () => sendBack({ type: 'stream.lost' }),
          },
        ),
      ),
      tickClock: fromCallback(({ sendBack }) => {
        let last = Date.now();
        const timer = setInterval(() => {
          // The device's clock counts time asleep too, but it may have been stepped back.
          const now = Date.now();
          const elapsed = now < last ? TICK_MS : now - last;
          last = now;
          sendBack({ type: 'clock.ticked', elapsed });
        }, TICK_MS);
        return () => clearInterval(timer);
      }),
      fetchBoard: fromPromise(({ input: storeId, signal }) =>
        unwrap(
          staffClient(api).GET('/stores/{storeId}/board', {
            params: { path: { storeId }, query: { horizon: HORIZON_MINUTES } },
            signal,
          }),
        ),
      ),
      sendCommand: fromPromise(({ input }) => sendCommand(io, input.storeId, input.command)),
    },
    actions: { playChime },
  });
}

export function connectBoard(board: BoardActor, session: StaffSessionActor): () => void {
  const subscription = board.on('access.lost', (event) => session.send(event));
  const letScreenSleep = keepScreenOn();
  return () => {
    subscription.unsubscribe();
    letScreenSleep();
  };
}

export function useSound(): { isOn: boolean; test: () => void } {
  return { isOn: useSyncExternalStore(watchSound, isSoundOn), test: () => void testChime() };
}
