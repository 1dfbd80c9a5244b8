import { KibitzError, LIMITS, printable } from '@kibitz/engine';
import { isUtf16, type Line, MAX_LINE_MIB, TOO_LONG } from './lines.ts';

/** As they came: nothing about them is checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

export interface Request {
  /** The request's `id` as JSON, ready to go into its answer. */
  readonly id: string | undefined;
  readonly fields: Fields;
}

/** The board reader is lenient enough to find a board in a botched request, and ignore its `op`. */
const MEANT_AS_OBJECT = /^\{|\bop\\?["']?\s*:/;
const NUMERIC_ID = /"id"\s*:\s*(-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)/g;

/** A line that holds only a board is a request with only that field. */
export function readRequest(line: Line): Request {
  if (line === TOO_LONG) {
    throw new KibitzError('limit-exceeded', `the line is over the limit of ${MAX_LINE_MIB} MiB`);
  }
  if (isUtf16(line)) throw new KibitzError('unreadable', 'this is UTF-16; send requests as UTF-8');
  if (!MEANT_AS_OBJECT.test(line)) return { id: undefined, fields: { board: line } };
  const fields = parseObject(line);
  // Other programs' saves are objects too.
  const isBoard = fields.op === undefined && fields.board === undefined;
  return { id: writeId(fields.id, line), fields: isBoard ? { ...fields, board: line } : fields };
}

function parseObject(line: string): Fields {
  if (!line.startsWith('{')) {
    throw new KibitzError('unreadable', 'a request must be one JSON object, alone on its line');
  }
  try {
    return JSON.parse(line);
  } catch (error) {
    const cause = printable((error as Error).message);
    throw new KibitzError('unreadable', `the request is not valid JSON: ${cause}`);
  }
}

function writeId(id: unknown, line: string): string | undefined {
  if (typeof id === 'number' && !Number.isSafeInteger(id)) {
    // Parsing rounds a 64-bit id, so its digits are copied.
    for (const [, digits] of line.matchAll(NUMERIC_ID)) if (Number(digits) === id) return digits;
  }
  if (isNestedPast(LIMITS.maxNesting, id)) {
    const message = `the id is nested past the limit of ${LIMITS.maxNesting} levels`;
    throw new KibitzError('limit-exceeded', message);
  }
  return JSON.stringify(id);
}

export function isNestedPast(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isNestedPast(levels - 1, inner));
}
