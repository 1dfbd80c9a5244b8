import { type Board, DIRECTIONS, type Direction, type Plan, type Reason } from '@kibitz/engine';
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

function turnCell(cell: number, board: Board, turn: Turn): number {
  const numbered = board.map((row, y) => row.map((_, x) => y * row.length + x));
  return turnBoard(numbered, turn).flat().indexOf(cell);
}

const PLACES = ['top left', 'top right', 'bottom left', 'bottom right'] as const;
const QUARTERS = [
  [0, 0],
  [0, 0],
];
const ON_ITS_SIDE: Readonly<Record<string, string>> = {
  'opens-row': 'opens-column',
  'opens-column': 'opens-row',
  'fills-row': 'fills-column',
  'fills-column': 'fills-row',
};

function turnRemark<Remark extends Reason | Plan>(remark: Remark, turn: Turn): Remark {
  if ('place' in remark) {
    return { ...remark, place: PLACES[turnCell(PLACES.indexOf(remark.place), QUARTERS, turn)] };
  }
  return { ...remark, kind: (turn.includes('swap') && ON_ITS_SIDE[remark.kind]) || remark.kind };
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
    plan: puzzle.plan && turnRemark(puzzle.plan, turn),
    moves: moves.map((move) => ({
      ...move,
      direction: turnDirection(move.direction, turn),
      ...(move.reason && { reason: turnRemark(move.reason, turn) }),
      ...(move.better && { better: turnDirection(move.better, turn) }),
      ...(move.instead && { instead: turnRemark(move.instead, turn) }),
      ...(move.cells && { cells: move.cells.map((cell) => turnCell(cell, board, turn)) }),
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
