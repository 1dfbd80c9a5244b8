// The figures of a position's moves, and the one among them that counts.
import { type Grid, maxTileOf } from '../board/grid.ts';
import { firstMilestone, isImpossible } from '../board/milestones.ts';
import type { ChanceAfter, Searched } from '../evaluators/evaluator.ts';
import { STAGE_TILE, stageOf, tileBeingBuilt } from '../evaluators/late/stages.ts';
import type { SearchedMove } from '../search/types.ts';
import { lossOf } from './harm.ts';
import type { Judged } from './judge.ts';
import { nextTileFor, playersChance } from './player/chance.ts';
import { type Position, tileAhead } from './position.ts';
import type { Analysis, Builds, RatedMove, Stake } from './types.ts';

type Mutable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

/** From this tile on, the next is so far off that its chance tells no move from another. */
const LAST_NEAR_TILE = 32_768;

/** No move reads better than one that ranks above it. */
function falling(figures: number[]): number[] {
  for (let at = 1; at < figures.length; at++) figures[at] = Math.min(figures[at], figures[at - 1]);
  return figures;
}

/** Each move's chance, which is 1 down to the last move that is sure. */
function chancesOf(
  moves: readonly SearchedMove[],
  chanceAfter: ChanceAfter,
  isSure?: (move: SearchedMove) => boolean,
): number[] {
  const lastSure = isSure ? moves.findLastIndex(isSure) : -1;
  return falling(
    moves.map((move, at) => (at <= lastSure ? 1 : Math.min(chanceAfter(move), 1 - move.risk))),
  );
}

function reachesOf(
  position: Position,
  { moves }: Judged,
  searched: Searched,
  target: number,
): number[] {
  const { question, forecast } = position;
  if (isImpossible(target, question.grid, question.fourRate)) return moves.map(() => 0);
  const chanceAfter: ChanceAfter = forecast?.ofTile(target, searched) ?? (({ chance }) => chance);
  return chancesOf(moves, (move) => (move.winsIn === undefined ? chanceAfter(move) : 1));
}

/** Between the last endgames, it is the largest tile that the board lacks. */
function tileLacking(grid: Grid): number | undefined {
  const largest = maxTileOf(grid);
  if (largest < LAST_NEAR_TILE || stageOf(grid) * STAGE_TILE >= 2 * largest) return undefined;
  let tile = largest;
  while (grid.cells.includes(Math.log2(tile))) tile /= 2;
  return tile < STAGE_TILE ? undefined : tile;
}

function buildsOf(
  position: Position,
  { moves, prospect }: Judged,
  searched: Searched,
): Builds[] | undefined {
  const { question, forecast, twin } = position;
  if (twin && forecast?.ofTwin) {
    const estimate = forecast.ofTwin(twin, searched);
    const merges = (move: SearchedMove): boolean =>
      !move.exact && tileBeingBuilt(searched.after(move)) !== twin;
    const chances = chancesOf(moves, (move) => move.exact?.chance ?? estimate(move), merges);
    return moves.map(({ exact }, at) => ({ tile: twin, chance: exact?.chance ?? chances[at] }));
  }
  const tile = prospect && tileLacking(question.grid);
  if (!tile) return undefined;
  const later = prospect.ofSum(2 * maxTileOf(question.grid) - tile);
  return chancesOf(moves, ({ value }) => value * later).map((chance) => ({
    tile,
    chance,
    first: true,
  }));
}

/** Whether the chances have been seen to come true in such a game. */
function isChecked({ question, forecast, missing }: Position): boolean {
  return missing.length === 0 && question.spawner === 'random' && !!forecast?.isChecked(question);
}

/** Which of a move's figures counts. Every app, and every part of a review, goes by this choice. */
function figureAtStake(
  position: Position,
  analysis: Analysis,
  move: RatedMove,
): Omit<Stake, 'cost'> {
  const { target, next, moves } = analysis;
  const { builds, yours, points, reach, chance } = move;
  if (!isChecked(position)) return { kind: 'safety', value: chance };
  if (builds)
    return { kind: builds.first ? 'reach' : 'twin', tile: builds.tile, value: builds.chance };
  if (yours !== undefined && next) return { kind: 'yours', tile: next, value: yours };
  const isForPoints = position.question.goal === null || moves[0].reach === 0;
  if (points !== undefined && isForPoints) return { kind: 'points', value: points };
  return { kind: 'reach', tile: target, value: reach };
}

function addStakes(position: Position, { moves, judgements }: Judged, analysis: Analysis): void {
  const rated: readonly Mutable<RatedMove>[] = analysis.moves;
  const figures = rated.map((move) => figureAtStake(position, analysis, move));
  const values = falling(figures.map(({ value }) => value));
  for (const [at, { better }] of judgements.entries()) {
    const { kind, tile } = figures[at];
    const [value, cost] = [values[at], values[moves.indexOf(better)] - values[at]];
    rated[at].stake = tile ? { kind, tile, value, cost } : { kind, value, cost };
  }
}

function addYours(
  position: Position,
  { moves, judgements }: Judged,
  analysis: Analysis,
  skill: number,
): void {
  const rated: readonly Mutable<RatedMove>[] = analysis.moves;
  const yardstick = judgements.find(({ grade }) => grade !== 'best')?.better ?? moves[0];
  const chanceAfter = playersChance(
    position,
    skill,
    analysis.target,
    rated[moves.indexOf(yardstick)],
  );
  if (!chanceAfter) return;
  const chances = judgements.map(({ move, better }, at) =>
    chanceAfter(rated[at], lossOf(position, move, better)),
  );
  for (const [at, yours] of falling(chances).entries()) rated[at].yours = yours;
}

/** Fields are assigned, since V8 gives each result of a spread a hidden class of its own. */
export function analysisOf(
  position: Position,
  judged: Judged,
  skill: number | undefined,
): Analysis {
  const { question, evaluator, missing, slide } = position;
  const { moves, nodes, depth, prospect, judgements } = judged;
  const [best] = moves;
  const target = question.goal ?? Math.max(tileAhead(position), firstMilestone(question.grid));
  const after: Searched['after'] = ({ direction }) => position.after(direction);
  const searched = { deal: question, best, prospect, slide, after };
  const reaches = best ? reachesOf(position, judged, searched, target) : [];
  const builds = best && buildsOf(position, judged, searched);

  const rated = moves.map(({ direction, value, chance, risk, points, exact }, at) => {
    const move: Mutable<RatedMove> = { direction, value, chance, risk, reach: reaches[at] };
    if (builds) move.builds = builds[at];
    if (points !== undefined) move.points = points;
    if (exact) move.exact = exact;
    return move;
  });
  const analysis: Mutable<Analysis> = {
    best: best?.direction,
    moves: rated,
    nodes,
    depth,
    target,
    evaluator,
  };
  if (best?.exact) analysis.exact = true;
  if (!isChecked(position) && !isImpossible(target, question.grid, question.fourRate))
    analysis.unchecked = true;
  if (missing.length > 0) analysis.missing = missing;
  if (skill !== undefined) analysis.next = nextTileFor(position, skill);
  if (judgements.length === 0)
    return best ? Object.assign(analysis, { unsure: true as const }) : analysis;
  if (skill !== undefined && isChecked(position)) addYours(position, judged, analysis, skill);
  addStakes(position, judged, analysis);
  return analysis;
}
