import type { SearchResult } from '../search/types.ts';
import type { Analysis, RatedMove } from './analysis.ts';
import { buildsOf } from './forecast/builds.ts';
import { forecastReach } from './forecast/reach.ts';
import { nextTileFor } from './forecast/skill.ts';
import { yoursOf } from './forecast/yours.ts';
import type { Position } from './position.ts';
import { rank } from './ranking.ts';

type Mutable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

export function analyze(position: Position): Analysis {
  return analysisOf(position, rank(position, position.question.level));
}

/**
 * Adds the chances that callers get. They read the search's result, and change none of it. Fields are
 * assigned, since V8 gives each result of a spread a hidden class of its own, which costs memory.
 */
export function analysisOf(position: Position, result: SearchResult): Analysis {
  const { question, evaluator, missing } = position;
  const { grid, skill } = question;
  const builds = buildsOf(position, result);
  const { target, reaches, isChecked } = forecastReach(position, result);
  const yours = yoursOf(position, result.moves);

  const moves = result.moves.map(({ direction, value, chance, risk, points, exact }, at) => {
    const move: Mutable<RatedMove> = { direction, value, chance, risk, reach: reaches[at] };
    if (yours) move.yours = yours[at];
    if (builds) move.builds = builds[at];
    if (points !== undefined) move.points = points;
    if (exact) move.exact = exact;
    return move;
  });

  const { nodes, depth } = result;
  const best = moves.at(0)?.direction;
  const analysis: Mutable<Analysis> = { best, moves, nodes, depth, target, evaluator };
  if (skill !== undefined) analysis.next = nextTileFor(grid, question.goal, skill);
  if (moves.at(0)?.exact) analysis.exact = true;
  if (!isChecked) analysis.unchecked = true;
  if (missing.length > 0) analysis.missing = missing;
  return analysis;
}
