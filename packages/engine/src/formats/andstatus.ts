import { describe } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { faceValue, type Grid, toGrid, withTile } from '../board/grid.ts';
import { LIMITS } from '../board/limits.ts';
import type { Mover } from '../board/mover.ts';
import type { Board } from '../board/types.ts';
import { DIRECTIONS, type Direction } from '../board/types.ts';
import type { GameState } from '../game/game.ts';
import { moveCode, placementCode, type StepCode } from '../game/step-code.ts';
import { foldSquare } from './board/shape.ts';
import { parseJsonRun } from './json.ts';
import { playRecording } from './recording.ts';

const TYPE = 'org.andstatus.game2048:GameRecord:2';
/** Every version's first object holds the last position under these names. */
const FINAL_BOARD = /"finalBoard"\s*:\s*\{[^{}]{0,999}"pieces"/;

type Fields = Record<string, unknown>;

export function isAndstatus(text: string): boolean {
  const start = text.slice(0, LIMITS.maxBoardBytes);
  return start.trimStart().startsWith('{') && FINAL_BOARD.test(start);
}

/** The score is counted again, since older files hold half of it. */
export function readAndstatus(mover: Mover, text: string): GameState {
  const objects = parseJsonRun(text);
  const { type, finalBoard } = fieldsOf(objects.next().value);
  if (type !== TYPE) {
    const message = 'this is an andstatus game in a version that Kibitz does not read';
    throw new KibitzError('unreadable', message);
  }
  const final = readPieces(finalBoard);
  const events: (StepCode | Grid)[] = [];
  let opening: Grid = { ...final, cells: new Uint8Array(final.cells.length) };
  let score = 0;
  let moves = 0;
  /** A move that waits for its new tile. */
  let direction: number | undefined;

  for (const object of objects) {
    const { ply = 'place', moves: changes } = fieldsOf(object);
    const { first, board } = fieldsOf(fieldsOf(changes)[0]);
    if (ply === 'place') {
      const { cell, exponent } = readNewTile(first, final, moves);
      if (moves === 0) opening = withTile(opening, cell, exponent);
      else if (direction === undefined) events.push(placementCode(cell, exponent));
      else events.push(moveCode(direction, cell, exponent));
      direction = undefined;
    } else if (direction !== undefined) {
      break;
    } else if (ply === 'load') {
      const loaded = readPieces(board);
      if (loaded.rows !== final.rows) throw damaged('its boards differ in size');
      if (moves > 0) events.push(loaded);
      else [opening, score] = [loaded, fieldsOf(board).score as number];
    } else {
      direction = DIRECTIONS.indexOf(ply as Direction);
      moves++;
      if (direction < 0) throw damaged(`move ${moves} is ${describe(ply)}, which is no direction`);
    }
  }
  if (direction !== undefined) throw damaged(`move ${moves} lacks its new tile`);

  const state = playRecording(mover, { opening, score, events });
  if (String(state.position.grid.cells) === String(final.cells)) return state;
  throw damaged(`its ${moves} moves do not lead to its final board, so it may be cut short`);
}

function readPieces(position: unknown): Grid {
  const { pieces } = fieldsOf(position);
  if (!Array.isArray(pieces)) throw damaged('a board in it lacks its pieces');
  const values = pieces.map((piece) => (typeof piece === 'number' ? faceValue(piece) : undefined));
  return toGrid(foldSquare(values, 'pieces') as Board);
}

function readNewTile(
  placed: unknown,
  { cols: side }: Grid,
  move: number,
): { cell: number; exponent: number } {
  const { piece, square } = fieldsOf(placed);
  const { x, y } = fieldsOf(square);
  const fits = (at: unknown): at is number =>
    typeof at === 'number' && at % 1 === 0 && at >= 0 && at < side;
  if (fits(x) && fits(y) && (piece === 1 || piece === 2)) {
    return { cell: y * side + x, exponent: piece };
  }
  const name = move === 0 ? 'the opening tile' : `the new tile of move ${move}`;
  throw new KibitzError('illegal-move', `${name} is no 2 or 4 on the board`);
}

function fieldsOf(value: unknown): Fields {
  return Object(value);
}

function damaged(cause: string): KibitzError {
  return new KibitzError('unreadable', `the andstatus game is damaged: ${cause}`);
}
