import { useSelector } from '@xstate/react';
import { createContext, useContext } from 'react';
import type { BoardCommand, BoardQuestion } from '../../domain/fulfilment/board-commands.ts';
import type { StaffStore } from '../../domain/generated/staff-api.ts';
import type { BoardActor } from '../../runtime/board.ts';

export const BoardContext = createContext<{ actor: BoardActor; store: StaffStore } | undefined>(undefined);

/** The store's board, and the two things that a view can do to it. */
export function useBoard() {
  const board = useContext(BoardContext);
  if (!board) throw new Error('A part of the board was rendered outside it.');
  const { actor, store } = board;
  const state = useSelector(actor, (snapshot) => snapshot);
  const { tickets = [], now } = state.context;
  return {
    actor,
    store,
    state,
    tickets,
    now,
    busy: state.hasTag('busy'),
    give: (command: BoardCommand) => actor.send({ type: 'command.given', command }),
    ask: (question: BoardQuestion) => actor.send({ type: 'question.opened', question }),
  };
}
