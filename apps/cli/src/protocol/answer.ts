import {
  type Analysis,
  type AnalyzeOptions,
  analyzeOptionsFor,
  type Board,
  type Direction,
  type Engine,
  type Game,
  KibitzError,
  readBoard,
} from '@kibitz/engine';
import { fallbackOf, quote } from '@kibitz/play';
import { reportFallback, warnOnce } from '../io/output.ts';
import { ArrayAnswer } from './arrays.ts';
import type { BatchSession } from './batch.ts';
import type { Line } from './lines.ts';
import { type Fields, isNestedPast, type Request, readRequest } from './request.ts';

export interface Service {
  readonly engine: Engine;
  /** The options of a request that does not give its own. */
  readonly defaults: AnalyzeOptions & { readonly exponents?: boolean | undefined };
  readonly session: BatchSession;
  /** Called before a search that a person could notice. */
  beforeLongSearch(): void;
}

/** A line of JSON, and any bytes that follow it. */
export interface Answer {
  readonly line: string;
  readonly bytes: readonly Uint8Array[];
}

interface GivenPosition {
  readonly board: Board;
  /** Text may hold a game, which has a share of 4s and a goal of its own. */
  readonly game?: Game;
  readonly assumptions?: readonly string[];
}

type Operation = (service: Service, fields: Fields) => object | Promise<object>;

/** What both `hint --json` and the `hint` request give. */
export function hintAnswer(board: Board, analysis: Analysis): object {
  return { board, ...analysis, best: analysis.best ?? null };
}

/** A program does not read standard error, so its answer says what was assumed of its board. */
export function withAssumptions(body: object, assumptions: readonly string[] = []): object {
  return assumptions.length > 0 ? { ...body, assumptions } : body;
}

// The engine checks every argument, so fields go to it as they came.
const OPERATIONS: Readonly<Record<string, Operation>> = {
  async hint(service, fields) {
    const { board, options, assumptions } = prepareSearch(service, fields);
    const analysis = reported(await service.engine.analyze(board, options));
    return withAssumptions(hintAnswer(board, analysis), assumptions);
  },
  async grade(service, fields) {
    const { board, options, assumptions } = prepareSearch(service, fields);
    const verdict = await service.engine.gradeMove(board, fields.played as Direction, options);
    return withAssumptions(reported(verdict), assumptions);
  },
  slide(service, fields) {
    const { board, assumptions } = positionOf(service, fields);
    const slid = service.engine.slide(board, fields.direction as Direction);
    return withAssumptions(slid ?? { board: null, gained: 0 }, assumptions);
  },
  reset: ({ engine, session, defaults }, fields) =>
    session.reset(engine, fields, defaults.fourRate),
  step: ({ session }, fields) => session.step(fields),
  afterstates: ({ session }) => session.afterstates(),
};

function reported<Result extends Pick<Analysis, 'evaluator' | 'missing'>>(result: Result): Result {
  if (result.missing) reportFallback(fallbackOf([result]));
  return result;
}

function optionsOf(given: AnalyzeOptions, defaults: AnalyzeOptions): AnalyzeOptions {
  return {
    level: given.level ?? defaults.level,
    evaluator: given.evaluator ?? defaults.evaluator,
    fourRate: given.fourRate ?? defaults.fourRate,
    skill: given.skill ?? defaults.skill,
    maxNodes: given.maxNodes ?? defaults.maxNodes,
    timeLimit: given.timeLimit ?? defaults.timeLimit,
    explain: given.explain,
    // Here alone null is a value: no goal.
    goal: given.goal === undefined ? defaults.goal : given.goal,
  };
}

function prepareSearch(
  service: Service,
  fields: Fields,
): GivenPosition & { options: AnalyzeOptions } {
  const options = optionsOf(fields, service.defaults);
  if (options.level !== 'fast') service.beforeLongSearch();
  const { board, game, assumptions } = positionOf(service, fields);
  return { board, assumptions, options: game ? analyzeOptionsFor(game, options) : options };
}

function positionOf({ engine, defaults }: Service, fields: Fields): GivenPosition {
  const { board } = fields;
  const exponents = (fields.exponents ?? defaults.exponents ?? false) as boolean;
  if (typeof board === 'string') {
    const { game, assumptions } = engine.readInput(board, { goal: null, exponents });
    for (const assumption of assumptions) warnOnce(assumption);
    return { board: game.board, game, assumptions };
  }
  // What is no list of rows goes to the engine as it is, to be refused there.
  const isRead = exponents !== false && Array.isArray(board) && !isNestedPast(2, board);
  return { board: isRead ? readBoard(JSON.stringify(board), { exponents }) : (board as Board) };
}

function operationOf({ op = 'hint' }: Fields): Operation {
  if (typeof op === 'string' && Object.hasOwn(OPERATIONS, op)) return OPERATIONS[op];
  const found = typeof op === 'string' ? `, not ${quote(op)}` : '';
  const known = Object.keys(OPERATIONS).join(', ');
  throw new KibitzError('invalid-argument', `op must be one of ${known}${found}`);
}

/** An answer for any line at all. */
export async function answer(service: Service, line: Line): Promise<Answer> {
  let request: Request | undefined;
  let body: object;
  try {
    request = readRequest(line);
    body = await operationOf(request.fields)(service, request.fields);
  } catch (error) {
    if (!(error instanceof KibitzError)) throw error;
    body = { error: { code: error.code, message: error.message } };
  }
  const { fields, bytes } = body instanceof ArrayAnswer ? body : { fields: body, bytes: [] };
  const json = JSON.stringify(fields);
  return { line: request?.id === undefined ? json : `{"id":${request.id},${json.slice(1)}`, bytes };
}
