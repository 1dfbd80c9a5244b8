import { type Board, LIMITS } from '@kibitz/engine';

const JSON_ROWS = /^\[\[[\d ,[\]]+$/;
const SLASHED_ROWS = /^[\d.]+ [\d. ]+\/[\d. /]+$/;
const SIXTEEN_VALUES = /^\d+([ ,])(?:\d+\1){14}\d+$/;
/** A 4×4 code, unless it could be a word, or four values such as `1024/2048/4096/8192`. */
const CODE =
  /^(?=.*\d)(?!(?:(?:1024|2048|4096|8192)\/?){4}$)(?:[\da-f]{16}|(?:[\da-f]{4}\/){3}[\da-f]{4})$/i;

const FACE_VALUES = Array.from({ length: Math.log2(LIMITS.maxTile) + 1 }, (_, exponent) =>
  exponent === 0 ? 0 : 2 ** exponent,
);
const TILES = new Map([['.', 0], ...FACE_VALUES.map((tile) => [`${tile}`, tile] as const)]);

/**
 * Reads the forms that programs write in bulk, or gives undefined. The engine's reader gives the
 * same boards, but its care over what people paste costs more than a `fast` search.
 */
export function readPlainBoard(text: string): Board | undefined {
  if (JSON_ROWS.test(text)) return parseRows(text);
  if (CODE.test(text)) {
    return inFours(
      Array.from(text.replaceAll('/', ''), (digit) => FACE_VALUES[parseInt(digit, 16)]),
    );
  }
  if (SIXTEEN_VALUES.test(text)) return tilesOf(inFours(text.split(/[ ,]/)));
  if (SLASHED_ROWS.test(text)) return tilesOf(text.split('/').map((row) => row.trim().split(' ')));
  return undefined;
}

/** The engine checks these rows, as it does those of a request. */
function parseRows(text: string): Board | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function inFours<Cell>(cells: Cell[]): Cell[][] {
  return [0, 4, 8, 12].map((start) => cells.slice(start, start + 4));
}

function tilesOf(rows: string[][]): Board | undefined {
  const isSound = rows.every(
    (row) => row.length === rows[0].length && row.every((cell) => TILES.has(cell)),
  );
  return isSound ? rows.map((row) => row.map((cell) => TILES.get(cell) as number)) : undefined;
}
