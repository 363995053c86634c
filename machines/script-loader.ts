import { setup } from 'xstate';
import type { Refusal } from '../src/domain/refusal.ts';
import { port, toRefusal } from './port.ts';

interface Input {
  hasTileService: boolean;
}

type Event = { type: 'map.wanted' } | { type: 'tiles.failed' } | { type: 'tiles.loaded' };

export const scriptLoaderMachine = setup({
  types: {} as { context: Input; input: Input; events: Event; tags: 'busy' },
  actors: { loadScript: port('loadScript'), checkKey: port('checkKey') },
  guards: {
    hasNoTileService: ({ context }) => !context.hasTileService,
    isKeyRejected: (_, { status }: Refusal) => [401, 403].includes(status),
  },
  delays: { scriptPatience: 20_000, keyPatience: 3000, tilePatience: 3000 },
}).createMachine({
  id: 'scriptLoader',
  description: "Loads the map's code once the map is in view, and says what the map can show.",
  context: ({ input }) => input,
  initial: 'notLoaded',
  states: {
    notLoaded: { description: 'Nothing has been fetched.', on: { 'map.wanted': 'loading' } },
    loading: {
      description: 'Fetches the code, then tries the key on one tile.',
      tags: ['busy'],
      initial: 'script',
      states: {
        script: {
          description: "The map's code is on its way.",
          invoke: { src: 'loadScript', onDone: 'key', onError: '#scriptLoader.failed' },
          after: { scriptPatience: '#scriptLoader.failed' },
        },
        key: {
          description: 'Only a clear refusal counts against the key: silence leaves the tiles to speak for themselves.',
          invoke: {
            src: 'checkKey',
            onDone: '#scriptLoader.loaded',
            onError: [
              { guard: { type: 'isKeyRejected', params: toRefusal }, target: '#scriptLoader.authFailure' },
              { target: '#scriptLoader.loaded' },
            ],
          },
          after: { keyPatience: '#scriptLoader.loaded' },
        },
      },
    },
    loaded: {
      description: 'The map is drawn.',
      initial: 'awaitingTiles',
      states: {
        awaitingTiles: {
          description: 'A service that never answers must not leave the map grey.',
          always: { guard: 'hasNoTileService', target: 'outline' },
          on: { 'tiles.loaded': 'streets', 'tiles.failed': 'outline' },
          after: { tilePatience: 'outline' },
        },
        streets: { description: 'From tiles.', on: { 'tiles.failed': 'outline' } },
        outline: { description: 'From built-in borders, while no tile arrives.', on: { 'tiles.loaded': 'streets' } },
      },
    },
    failed: { description: 'The code did not arrive, and a browser asks for it only once a page. The list works on.' },
    authFailure: { description: 'The tile service rejected the key.' },
  },
});
