// Other games' saves that hold one position, as lines of text.
import { splitRow } from './cells.ts';
import { FACE_VALUES } from './notation.ts';
import { checkScore, type ScoredBoard } from './shape.ts';

/** gnome-2048: the size, the rows and the score. */
const GNOME = /^\s*(\d+ \d+) *\n((?:[\d ]*\n)+)(\d+)\s*$/;
/** 2048.cpp: each cell with a flag that only matters during a move, and then `[SCORE:MOVES]`. */
const CPP = /^\s*((?:\d+:[01](?:, *|(?=\s|$))\n*)+)(?:\[(?:(\d+):\d+\])?)?\s*$/;

/** Undefined for any other text. */
export function readTextSave(text: string): ScoredBoard | undefined {
  const [, size, rows = '', score] = GNOME.exec(text) ?? [];
  const cells = rowsOf(rows);
  if (size === `${cells.length} ${cells[0]?.length}`) return scored(cells, score);
  const [, flagged, points] = CPP.exec(text) ?? [];
  return flagged ? scored(rowsOf(flagged.replace(/:[01],?/g, ' ')), points) : undefined;
}

const rowsOf = (text: string): unknown[][] => text.split('\n').filter(Boolean).map(splitRow);

function scored(rows: unknown[][], score: string | undefined): ScoredBoard {
  return { board: FACE_VALUES.toBoard(rows), score: checkScore(score) };
}
