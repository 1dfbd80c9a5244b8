import {
  type Analysis,
  type AnalyzeOptions,
  analyzeOptionsFor,
  type Board,
  type Direction,
  type Engine,
  type Game,
  KibitzError,
} from '@kibitz/engine';
import { fallbackOf, quote } from '@kibitz/play';
import { reportFallback, warnOnce } from '../io/output.ts';
import type { Line } from './lines.ts';
import { type Request, readRequest } from './request.ts';

export interface Service {
  readonly engine: Engine;
  /** The options of a request that does not give its own. */
  readonly defaults: AnalyzeOptions;
  /** Called before a search that a person could notice. */
  beforeLongSearch(): void;
}

type Fields = Request['fields'];
type Operation = (service: Service, fields: Fields) => object | Promise<object>;

/** What both `hint --json` and the `hint` request give. */
export function hintAnswer(board: Board, analysis: Analysis): object {
  return { board, ...analysis, best: analysis.best ?? null };
}

// The engine checks every argument, so fields go to it as they came.
const OPERATIONS: Readonly<Record<string, Operation>> = {
  async hint(service, fields) {
    const { board, options } = prepareSearch(service, fields);
    return hintAnswer(board, reported(await service.engine.analyze(board, options)));
  },
  async grade(service, fields) {
    const { board, options } = prepareSearch(service, fields);
    return reported(await service.engine.gradeMove(board, fields.played as Direction, options));
  },
  slide({ engine }, { board, direction }) {
    return (
      engine.slide(positionOf(engine, board).board, direction as Direction) ?? {
        board: null,
        gained: 0,
      }
    );
  },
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
): { board: Board; options: AnalyzeOptions } {
  const options = optionsOf(fields, service.defaults);
  if (options.level !== 'fast') service.beforeLongSearch();
  const { board, game } = positionOf(service.engine, fields.board);
  return { board, options: game ? analyzeOptionsFor(game, options) : options };
}

/** Text may hold a game, which has a share of 4s and a goal of its own. */
function positionOf(engine: Engine, given: unknown): { board: Board; game?: Game } {
  if (typeof given !== 'string') return { board: given as Board };
  const { game, assumptions } = engine.readInput(given, { goal: null });
  for (const assumption of assumptions) warnOnce(assumption);
  return { board: game.board, game };
}

function operationOf({ op = 'hint' }: Fields): Operation {
  if (typeof op === 'string' && Object.hasOwn(OPERATIONS, op)) return OPERATIONS[op];
  const found = typeof op === 'string' ? `, not ${quote(op)}` : '';
  const known = Object.keys(OPERATIONS).join(', ');
  throw new KibitzError('invalid-argument', `op must be one of ${known}${found}`);
}

/** One line of JSON for any line at all. */
export async function answer(service: Service, line: Line): Promise<string> {
  let request: Request | undefined;
  let body: object;
  try {
    request = readRequest(line);
    body = await operationOf(request.fields)(service, request.fields);
  } catch (error) {
    if (!(error instanceof KibitzError)) throw error;
    body = { error: { code: error.code, message: error.message } };
  }
  const json = JSON.stringify(body);
  return request?.id === undefined ? json : `{"id":${request.id},${json.slice(1)}`;
}
