import { readFileSync } from 'node:fs';
import { type Board, DIRECTIONS, type Direction, readBoard, writeBoardCode } from '@kibitz/engine';

/** By move: a chance to build a tile, or points to come. A move that is not allowed has none. */
export type ExactValues = Partial<Record<Direction, number>>;

export interface ExactPosition {
  readonly board: Board;
  /** The tile to build, in a position of the block. */
  readonly tile?: number;
  readonly values: ExactValues;
}

/** A file has a line of JSON for each position: its `board` as a code, any `tile`, and each move. */
export function readPositions(path: string | URL): ExactPosition[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const { board, tile, ...values } = JSON.parse(line);
    return { board: readBoard(board), tile, values };
  });
}

export function writePosition({ board, tile, values }: ExactPosition): string {
  const rounded = Object.entries(values).map(([move, value]) => [move, Number(value.toFixed(5))]);
  return JSON.stringify({ board: writeBoardCode(board), tile, ...Object.fromEntries(rounded) });
}

export function bestOf(values: ExactValues): Direction | undefined {
  const allowed = DIRECTIONS.filter((direction) => values[direction] !== undefined);
  return allowed.sort((a, b) => (values[b] ?? 0) - (values[a] ?? 0))[0];
}

/** How much less a move is worth than the best. One that is not allowed is worth nothing. */
export function givenAway(values: ExactValues, move: Direction): number {
  return Math.max(0, ...Object.values(values)) - (values[move] ?? 0);
}
