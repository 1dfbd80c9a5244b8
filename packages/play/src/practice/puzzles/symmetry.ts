import { type Board, DIRECTIONS, type Direction, type Reason } from '@kibitz/engine';
import type { Puzzle } from '../types.ts';

/** One of a board's symmetries. Rows and columns are swapped first, and the flips follow. */
type Turn = readonly ('swap' | 'flipX' | 'flipY')[];

/** In the order in which a puzzle comes back, so that each looks unlike the last. */
const TURNS: readonly Turn[] = [
  [],
  ['flipX'],
  ['swap', 'flipY'],
  ['flipX', 'flipY'],
  ['swap'],
  ['flipY'],
  ['swap', 'flipX'],
  ['swap', 'flipX', 'flipY'],
];

const STEPS = {
  swap: {
    board: (board: Board): Board => board[0].map((_, col) => board.map((row) => row[col])),
    directions: ['left', 'down', 'right', 'up'],
  },
  flipX: {
    board: (board: Board): Board => board.map((row) => row.toReversed()),
    directions: ['up', 'left', 'down', 'right'],
  },
  flipY: {
    board: (board: Board): Board => board.toReversed(),
    directions: ['down', 'right', 'up', 'left'],
  },
} as const;

function turnBoard(board: Board, turn: Turn): Board {
  return turn.reduce((turned, step) => STEPS[step].board(turned), board);
}

function turnDirection(direction: Direction, turn: Turn): Direction {
  return turn.reduce((way, step) => STEPS[step].directions[DIRECTIONS.indexOf(way)], direction);
}

function turnReason(reason: Reason, turn: Turn): Reason {
  if (!turn.includes('swap')) return reason;
  if (reason.kind === 'opens-row') return { ...reason, kind: 'opens-column' };
  return reason.kind === 'opens-column' ? { ...reason, kind: 'opens-row' } : reason;
}

/** A puzzle as it is shown after so many answers. An oblong board keeps its shape. */
export function turned(puzzle: Puzzle, answers: number): Puzzle {
  const { board, moves, played } = puzzle;
  const turns = TURNS.filter((turn) => board.length === board[0].length || turn[0] !== 'swap');
  // It is as it was played only the first time.
  const turn = turns[answers && 1 + ((answers - 1) % (turns.length - 1))];
  return {
    ...puzzle,
    board: turnBoard(board, turn),
    played: turnDirection(played, turn),
    moves: moves.map((move) => ({
      ...move,
      direction: turnDirection(move.direction, turn),
      ...(move.reason && { reason: turnReason(move.reason, turn) }),
    })),
  };
}

/** Names a position, whichever way round it lies: its width, and an exponent for each cell. */
export function keyOf(board: Board): string {
  const keys = TURNS.map((turn) => {
    const rows = turnBoard(board, turn);
    const digits = rows.flat().map((tile) => Math.round(Math.log2(tile || 1)).toString(36));
    return `${rows[0].length}-${digits.join('')}`;
  });
  return keys.sort()[0];
}
