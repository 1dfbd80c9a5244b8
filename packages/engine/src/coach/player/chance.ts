// A player's own chance to build their next tile. A model says what it is after the best move, and the
// chance after any other follows from the harm that the AI sees in it.
import { sumOf } from '../../board/grid.ts';
import { firstMilestone, isImpossible } from '../../board/milestones.ts';
import { riskBetween } from '../../evaluators/forecast/crowding.ts';
import { networkFeatures } from '../../evaluators/forecast/features.ts';
import { FITTED } from '../../evaluators/forecast/fitted.ts';
import { clamp, type Model, predict, signalOf } from '../../evaluators/forecast/model.ts';
import { tidinessOf } from '../../evaluators/forecast/tidiness.ts';
import { halve, isAllFours } from '../../search/halving.ts';
import { chanceToEnd } from '../foresight.ts';
import { dangerRaised, isBesideWin, type Loss, shareLost } from '../harm.ts';
import { type Situation, situationOf, tileAhead } from '../position.ts';
import type { GradedMove, RatedMove } from '../types.ts';
import { prospectsOf } from './prospects.ts';

/** The model has seen no weaker player than the first, and no stronger than the second. */
const SKILLS = [800, 400_000];
const MODELS: Partial<Record<string, Model>> = FITTED;

/** About the sum of the tiles with which such a player's median game ends. */
function lastSumOf(skill: number): number {
  return skill / Math.max(Math.log2(skill) - 4.3, 1);
}

/** How many times such a player would lose on the way from one sum to another, by the sums alone. */
function lossesBetween(from: number, to: number, skill: number): number {
  return (Math.LN2 * riskBetween(from, to)) / riskBetween(0, lastSumOf(skill));
}

/** A tile is in doubt if the way to it from the start holds this many losses. */
const IN_DOUBT = 0.02;

/** The tile that a player is working toward. */
export function nextTileFor(situation: Situation, skill: number): number {
  const { grid, goal } = situation.question;
  let tile = Math.max(tileAhead(situation), 8);
  while (tile < firstMilestone(grid) && lossesBetween(0, tile, skill) < IN_DOUBT) tile *= 2;
  return Math.min(tile, goal ?? tile);
}

/** Of the board before the move, so that it does not matter which of two equal moves is called best. */
export function playerFeatures(
  situation: Situation,
  givenSkill: number,
  next: number,
  chance: number,
): number[] {
  const { question, slide } = situation;
  if (isAllFours(question)) {
    return playerFeatures(situationOf(halve(question), slide), givenSkill / 2, next / 2, chance);
  }
  const { grid, fourRate } = question;
  const skill = clamp(givenSkill, SKILLS[0], SKILLS[1]);
  const sum = sumOf(grid);
  const lossesTo = (end: number): number =>
    clamp(Math.log(lossesBetween(sum, end, skill)), -9, 4) / 3;
  return [
    1,
    signalOf(chance),
    Math.sqrt(1 - chance) * 2,
    ...[next, sum + 32, sum + 128].map(lossesTo),
    Math.log(1 + Math.max(next - sum, 0) / 2) / 3 - 1,
    clamp((sum - next) / 64, 0, 2),
    Math.log(skill / 10_000),
    Math.log2(next / 1024) / 2,
    2 * fourRate,
    ...networkFeatures(grid, fourRate),
    ...tidinessOf(grid),
    ...prospectsOf(slide, grid, next),
  ];
}

/** What is left of a player's chance: the odds against them grow as the AI's danger does. */
function afterLoss(chance: number, loss: Loss): number {
  const against = (1 - chance) * Math.exp(dangerRaised(loss));
  return (chance / (chance + against)) * (1 - shareLost(loss));
}

type Rated = Pick<RatedMove, 'chance' | 'risk' | 'reach'>;

/** Gives the player's chance after each move, on a shape that a model was fitted for. */
export function playersChance(
  situation: Situation,
  skill: number,
  target: number,
  best: Rated,
): ((move: Rated, loss: Loss) => number) | undefined {
  const { grid, fourRate } = situation.question;
  const model = MODELS[`yours ${grid.rows}x${grid.cols}`];
  if (!model) return undefined;
  const next = nextTileFor(situation, skill);
  if (isImpossible(next, grid, fourRate)) return () => 0;
  // A player does no better than the AI.
  const most = ({ reach, risk }: Rated): number => (next === target ? reach : 1 - risk);
  const modelled = isBesideWin({ chance: best.chance, cost: 0 })
    ? 1
    : predict(model.weights, playerFeatures(situation, skill, next, best.chance));
  const ofBest = Math.min(modelled, most(best));
  return (move, loss) => Math.min(afterLoss(ofBest, loss), most(move));
}

/** It needs only the verdict and its board, so the skill may be settled after the grading. */
export function withYours(verdict: GradedMove, situation: Situation, skill: number): GradedMove {
  const { best, chance, cost, reaches, target, builds, stake } = verdict;
  const next = nextTileFor(situation, skill);
  if (!stake || stake.kind === 'safety') return { ...verdict, skill, next };
  const risk = chanceToEnd(situation, situation.after(best), 1);
  const better = { chance: chance + cost, risk, reach: reaches[best] ?? 1 };
  const chanceAfter = playersChance(situation, skill, target, better);
  if (!chanceAfter) return { ...verdict, skill, next };
  const yours = chanceAfter(verdict, verdict);
  const yoursCost = Math.max(chanceAfter(better, { chance: better.chance, cost: 0 }) - yours, 0);
  const own = builds
    ? stake
    : { kind: 'yours' as const, tile: next, value: yours, cost: yoursCost };
  return { ...verdict, stake: own, skill, next, yours, yoursCost };
}
