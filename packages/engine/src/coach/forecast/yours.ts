// A player's own chance to build their next tile, on 4×4.
import { type Grid, maxTileOf, sumOf } from '../../board/grid.ts';
import type { Direction } from '../../board/types.ts';
import { type Deal, isAllFours } from '../../search/halving.ts';
import type { SearchedMove } from '../../search/types.ts';
import { halvePosition, type Position } from '../position.ts';
import type { GradedMove } from '../types.ts';
import { networkFeatures } from './features.ts';
import { FITTED } from './fitted.ts';
import { clamp, predict, signalOf } from './model.ts';
import { prospectsOf } from './prospects.ts';
import { lossesBetween, nextTileFor } from './skill.ts';
import { tidinessOf } from './tidiness.ts';

/** As much of a position as the model needs, which is no search. */
export interface Situation extends Pick<Position, 'after' | 'slide'> {
  readonly question: Deal;
}

/** The rises in the sum, over which the model is told how hard the way is. */
const HORIZONS = [32, 128];
/** The model has seen no weaker player than the first, and no stronger than the second. */
const SKILLS = [800, 400_000];

export function yoursFeatures(
  situation: Situation,
  rated: Rated,
  next: number,
  givenSkill: number,
): number[] {
  const { question, slide } = situation;
  if (isAllFours(question)) {
    return yoursFeatures(halvePosition(situation), rated, next / 2, givenSkill / 2);
  }
  const { fourRate } = question;
  const { direction, chance } = rated;
  const after = situation.after(direction);
  const skill = clamp(givenSkill, SKILLS[0], SKILLS[1]);
  const sum = sumOf(after);
  const lossesTo = (end: number): number =>
    clamp(Math.log(lossesBetween(sum, end, skill)), -9, 4) / 3;
  return [
    1,
    signalOf(chance),
    Math.sqrt(1 - chance) * 2,
    lossesTo(next),
    ...HORIZONS.map((rise) => lossesTo(sum + rise)),
    Math.log(1 + Math.max(next - sum, 0) / 2) / 3 - 1,
    clamp((sum - next) / 64, 0, 2),
    Math.log(skill / 10_000),
    Math.log2(next / 1024) / 2,
    2 * fourRate,
    ...networkFeatures(after, fourRate),
    ...tidinessOf(after),
    ...prospectsOf(slide, after, next),
  ];
}

type Rated = Pick<SearchedMove, 'direction' | 'chance' | 'risk'>;

/** The AI is the judge, so no move has more than one before it, unless it makes the tile at once. */
function chancesOf(situation: Situation, moves: readonly Rated[], skill: number): number[] {
  const { grid, goal } = situation.question;
  const next = nextTileFor(grid, goal, skill);
  let ceiling = 1;
  return moves.map((move) => {
    if (maxTileOf(situation.after(move.direction)) >= next) return 1;
    const chance = predict(FITTED.yours, yoursFeatures(situation, move, next, skill));
    ceiling = Math.min(ceiling, chance, 1 - move.risk);
    return ceiling;
  });
}

const hasModel = ({ rows, cols }: Grid): boolean => rows === 4 && cols === 4;

export function yoursOf(position: Position, moves: readonly SearchedMove[]): number[] | undefined {
  const { question, evaluator, missing } = position;
  const { grid, skill, spawner } = question;
  const isKnown = evaluator === 'learned' && spawner === 'random' && missing.length === 0;
  return skill && isKnown && hasModel(grid) ? chancesOf(position, moves, skill) : undefined;
}

/** It needs only the verdict and its board, so the skill may be settled after the grading. */
export function withYours(verdict: GradedMove, situation: Situation, skill: number): GradedMove {
  const { grid, goal } = situation.question;
  const next = nextTileFor(grid, goal, skill);
  if (verdict.evaluator !== 'learned' || verdict.unchecked || !hasModel(grid)) {
    return { ...verdict, skill, next };
  }
  const { played, best, chance, cost, risk } = verdict;
  const rated = (direction: Direction): Rated =>
    direction === played
      ? { direction, chance, risk }
      : { direction, chance: chance + cost, risk: 0 };
  const chances = chancesOf(situation, [...new Set([best, played])].map(rated), skill);
  const yours = chances[chances.length - 1];
  return { ...verdict, skill, next, yours, yoursCost: Math.max(chances[0] - yours, 0) };
}
