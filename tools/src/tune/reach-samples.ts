import type { Board, Engine, Game, Size } from '@kibitz/engine';
import { sum } from 'simple-statistics';
import { featuresOf, roadTo } from '../../../packages/engine/src/reach/features.ts';
import { questionOf } from '../../../packages/engine/src/search/question.ts';
import { lateBoard, pick, playCarelessly } from '../careless.ts';
import { type Player, play } from '../games.ts';

export interface Sample {
  readonly features: readonly number[];
  /** Whether the target was built, or else the features of where a short trial ended. */
  readonly outcome: boolean | readonly number[];
}

export interface Table extends Pick<Player, 'evaluator'> {
  readonly size: Size;
  readonly fourRate: number;
}

/** By then the AI has mended a careless position, or lost it. */
const TRIAL_MOVES = 50;
/** A game on a board above 4×4 would last too long, so it stops here. */
const LAST_TILE_OF_LARGE = 4096;
const TRIALS_PER_DETOUR = 16;
/** Most chances are near 0 or 1 and teach little, so only this share of those is tried. */
const SURE_SHARE = 0.2;
/** A chance in the middle is rare, and its outcome varies most. */
const DOUBTFUL_TRIALS = 5;
/** The AI's own game is looked at each time it has come about this share nearer to a new tile. */
const STRIDE_SHARE = 0.1;
const LEAST_STRIDE = 6;

/** The chance changes fastest just before a tile is built, which is a small part of a long stage. */
function strideAt({ board, maxTile }: Game, random: () => number): number {
  const movesLeft = (2 * maxTile - sum(board.flat())) / 2;
  return Math.max(Math.round(2 * random() * STRIDE_SHARE * movesLeft), LEAST_STRIDE);
}

/**
 * One whole game by the AI, and careless detours from it that the AI then tries to save. There are
 * `detours` times the root of its moves, since short games are cheap.
 */
export async function sampleGame(
  engine: Engine,
  { size, fourRate, evaluator }: Table,
  detours: number,
  random: () => number,
  nextSeed: () => number,
): Promise<Sample[]> {
  const player = { evaluator, fourRate, level: 'fast' } as const;
  const gameFrom = (board: Board, goal: number | null): Game =>
    engine.newGame({ board, goal, fourRate, seed: nextSeed() });
  const someGoal = (board: Board): number | null => {
    const goal = Math.max(...board.flat(), 4) * pick([2, 2, 2, 4, 8, 32], random);
    // Games on the small boards have no goal unless one is asked for.
    return random() < (board.flat().length < 16 ? 0.8 : 0.4) ? null : goal;
  };

  async function look(board: Board, goal: number | null, anyMove: boolean) {
    // One model serves a review's first pass and a hint.
    const level = pick(['fast', 'normal'] as const, random);
    const { moves, target } = await engine.analyze(board, { ...player, goal, level });
    const move = anyMove ? pick(moves, random) : moves[0];
    const road = roadTo(target, questionOf(board, { ...player, goal }));
    const made = engine.slide(board, move.direction)?.board.flat().includes(target);
    const isOpen = !made && move.risk < 1;
    return { move, target, made, isOpen, features: featuresOf(road, move, moves[0]) };
  }

  async function trial(board: Board): Promise<Sample[]> {
    const goal = someGoal(board);
    const { move, target, isOpen, features } = await look(board, goal, random() < 0.75);
    const isSure = move.reach < 0.03 || move.reach > 0.97;
    if (!isOpen || (isSure && random() > SURE_SHARE)) return [];
    const isDone = (game: Game): boolean => game.maxTile >= target || game.moveCount > TRIAL_MOVES;
    const samples: Sample[] = [];
    for (let left = Math.abs(move.reach - 0.5) < 0.35 ? DOUBTFUL_TRIALS : 1; left > 0; left--) {
      const end = await play(engine, gameFrom(board, goal).move(move.direction), player, isDone);
      samples.push({ features, outcome: await outcomeOf(end, target, goal) });
    }
    return samples;
  }

  async function outcomeOf(
    end: Game,
    target: number,
    goal: number | null,
  ): Promise<Sample['outcome']> {
    if (end.maxTile >= target || end.status === 'lost') return end.maxTile >= target;
    const last = await look(end.board, goal, false);
    return last.isOpen ? last.features : Boolean(last.made);
  }

  const cells = size.rows * size.cols;
  const lastTile = cells > 16 ? LAST_TILE_OF_LARGE : Number.POSITIVE_INFINITY;
  const start = engine.newGame({ size, fourRate, goal: null, seed: nextSeed() });
  const whole = await play(engine, start, player, ({ maxTile }) => maxTile >= lastTile);
  const samples: Sample[] = [];
  for (let at = Math.floor(random() * LEAST_STRIDE); at < whole.moveCount; ) {
    const game = whole.at(at);
    at += strideAt(game, random);
    const { target, isOpen, features } = await look(game.board, someGoal(game.board), false);
    if (isOpen && target <= lastTile) samples.push({ features, outcome: whole.maxTile >= target });
  }
  for (let left = detours * Math.sqrt(whole.moveCount); left > 0; left--) {
    // Most people's games end early.
    const { board } = whole.at(Math.floor(random() ** 5 * whole.moveCount));
    const detour = await playCarelessly(engine, gameFrom(board, null), player, random);
    for (let count = 0; count < TRIALS_PER_DETOUR; count++) {
      samples.push(...(await trial(lateBoard(detour, random))));
    }
  }
  return samples;
}
