// What the reach model sees of one position, and what came of playing on from it.
import type { Board, Engine, Game, RatedMove } from '@kibitz/engine';
import {
  featuresFor,
  halve,
  halveGrid,
  isAllFours,
  questionOf,
  toGrid,
} from '@kibitz/engine/internal';
import { type Player, play } from '../games.ts';
import { pick } from '../seeds.ts';
import type { Sample } from './fit.ts';

export interface Sampler {
  readonly engine: Engine;
  readonly player: Player & { readonly fourRate: number };
  readonly random: () => number;
  readonly nextSeed: () => number;
  /** The model is asked about no larger target. */
  readonly lastTile: number;
}

interface Look {
  readonly move: RatedMove;
  readonly target: number;
  /** Whether the move itself builds the target. */
  readonly made: boolean;
  /** Whether it is for the model to say. */
  readonly isOpen: boolean;
  readonly features: readonly number[];
}

/** By then the AI has mended a careless position, or lost it. */
const TRIAL_MOVES = 50;
/** Most chances are near 0 or 1 and teach little, so only this share of those is tried. */
const SURE_SHARE = 0.2;
/** A chance in the middle is rare, and its outcome varies most. */
const DOUBTFUL_TRIALS = 5;

export function gameFrom(sampler: Sampler, board: Board, goal: number | null): Game {
  const { engine, player, nextSeed } = sampler;
  return engine.newGame({ board, goal, fourRate: player.fourRate, seed: nextSeed() });
}

export function someGoal(board: Board, random: () => number): number | null {
  const goal = Math.max(...board.flat(), 4) * pick([2, 2, 2, 4, 8, 32], random);
  // Games on the small boards have no goal unless one is asked for.
  return random() < (board.flat().length < 16 ? 0.8 : 0.4) ? null : goal;
}

export async function look(
  { engine, player, random, lastTile }: Sampler,
  board: Board,
  goal: number | null,
  anyMove: boolean,
): Promise<Look> {
  const level = pick(['fast', 'normal'] as const, random);
  const { moves, target } = await engine.analyze(board, { ...player, goal, level });
  const move = anyMove ? pick(moves, random) : moves[0];
  const after = ({ direction }: RatedMove): Board => engine.slide(board, direction)?.board ?? board;
  const made = after(move).flat().includes(target) || move.reach === 1;
  const isOpen = !made && move.reach > 0 && target <= lastTile;
  const [deal, grid] = [questionOf(board, { ...player, goal }), toGrid(after(moves[0]))];
  const hasNetwork = player.evaluator === 'learned';
  // The networks see a game of nothing but 4s with its tiles halved.
  const inHalves = (rated: RatedMove): RatedMove => ({
    ...rated,
    ...(rated.points && { points: rated.points / 2 }),
  });
  const features =
    hasNetwork && isAllFours(deal)
      ? featuresFor(target / 2, halve(deal), inHalves(moves[0]), halveGrid(grid))(inHalves(move))
      : featuresFor(target, deal, moves[0], hasNetwork ? grid : undefined)(move);
  return { move, target, made, isOpen, features };
}

/** Nothing, where the position would teach little. */
export async function trial(sampler: Sampler, board: Board): Promise<Sample[]> {
  const { engine, player, random } = sampler;
  const goal = someGoal(board, random);
  const { move, target, isOpen, features } = await look(sampler, board, goal, random() < 0.75);
  const isSure = move.reach < 0.02 || move.reach > 0.98;
  if (!isOpen || (isSure && random() > SURE_SHARE)) return [];
  const isDone = (game: Game): boolean => game.maxTile >= target || game.moveCount > TRIAL_MOVES;
  const samples: Sample[] = [];
  for (let left = Math.abs(move.reach - 0.5) < 0.35 ? DOUBTFUL_TRIALS : 1; left > 0; left--) {
    const start = gameFrom(sampler, board, goal).move(move.direction);
    if (start.status === 'lost') continue;
    const end = await play(engine, start, player, isDone);
    samples.push({ features, outcome: await outcomeOf(sampler, end, target, goal) });
  }
  return samples;
}

async function outcomeOf(
  sampler: Sampler,
  end: Game,
  target: number,
  goal: number | null,
): Promise<Sample['outcome']> {
  if (end.maxTile >= target || end.status === 'lost') return end.maxTile >= target;
  const last = await look(sampler, end.board, goal, false);
  if (sampler.random() < last.move.risk) return false;
  return last.isOpen ? last.features : last.made;
}
