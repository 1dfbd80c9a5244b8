// Chances that the coach shows, each with how often the AI then reached the tile.
import {
  type Board,
  type Direction,
  type Engine,
  type Game,
  isMistake,
  type Size,
} from '@kibitz/engine';
import { mean } from 'simple-statistics';
import { lateBoard, playCarelessly } from '../../careless.ts';
import { playEndgame, someTrials } from '../../endgames.ts';
import { play } from '../../games.ts';
import { seededRandom } from '../../seeds.ts';

export interface Forecast {
  readonly shown: number;
  readonly reached: number;
  /** Forecasts that share a game share its luck. */
  readonly game: number;
}

/** Where each band of chances begins. */
export const EDGES = [0, 0.2, 0.4, 0.6, 0.8, 0.95];
const LOOKS_PER_GAME = 100;
const LOOKS_PER_CARELESS_GAME = 12;
/** Chances from 20% to 80% are rare and their outcomes vary most, so each is played this often. */
const DOUBTFUL_PLAYS = 8;
const ENDGAME_PLAYS = 4;
const MISTAKE_PLAYS = 200;
const FAST = { level: 'fast' } as const;

export const bandOf = (shown: number): number => EDGES.findLastIndex((edge) => shown >= edge);

const isDoubtful = (band: number): boolean => band >= 1 && band <= 3;

export interface Kind {
  readonly size: Size;
  readonly fourRate: number;
}

interface Trial {
  readonly board: Board;
  readonly fourRate: number;
  readonly direction: Direction;
  readonly target: number;
  readonly seed: number;
}

const playsFor = (band: number): number => (isDoubtful(band) ? DOUBTFUL_PLAYS : 1);

/** The share of plays in which the AI goes on from a move to the target. */
async function playOn(engine: Engine, trial: Trial, plays: number): Promise<number> {
  const { board, fourRate, direction, target, seed } = trial;
  const isDone = ({ maxTile }: Game): boolean => maxTile >= target;
  const outcomes: number[] = [];
  for (let count = 0; count < plays; count++) {
    const start = engine.newGame({ board, fourRate, goal: null, seed: plays * seed + count });
    outcomes.push(Number(isDone(await play(engine, start.move(direction), FAST, isDone))));
  }
  return mean(outcomes);
}

/** Any move from careless games, which the AI then plays on from. The goal is the rules' own. */
export async function fromCareless(
  engine: Engine,
  { size, fourRate }: Kind,
  trials: number,
): Promise<Forecast[]> {
  const random = seededRandom(1);
  const forecasts: Forecast[] = [];
  const counts = EDGES.map(() => 0);
  for (let seed = 1; seed <= 3 * trials && Math.min(...counts) < trials; seed++) {
    const game = await playCarelessly(engine, engine.newGame({ size, fourRate, seed }), {}, random);
    // A game gives each band one trial at most. Doubtful chances are rare, so every move is looked at.
    const served = new Set<number>();
    for (let look = 0; look < LOOKS_PER_CARELESS_GAME; look++) {
      const board = lateBoard(game, random);
      const { moves, target } = await engine.analyze(board, { fourRate, goal: game.settings.goal });
      for (const { direction, reach: shown } of moves) {
        const band = bandOf(shown);
        if (served.has(band) || counts[band] >= trials) continue;
        served.add(band);
        counts[band]++;
        const trial = { board, fourRate, direction, target, seed: EDGES.length * seed + band };
        const reached = await playOn(engine, trial, playsFor(band));
        forecasts.push({ shown, reached, game: seed });
      }
    }
  }
  return forecasts;
}

/** The best move in the AI's own games, with no goal. */
export async function fromStrong(
  engine: Engine,
  { size, fourRate }: Kind,
  games: number,
): Promise<Forecast[]> {
  const forecasts: Forecast[] = [];
  for (let seed = 1; seed <= games; seed++) {
    const game = await play(engine, engine.newGame({ size, fourRate, goal: null, seed }), FAST);
    // A fixed stride, since one that went by the game's length would know how it ends.
    const stride = Math.ceil(2 ** (size.rows * size.cols - 2) / LOOKS_PER_GAME);
    const served = new Set<number>();
    for (let at = seed % stride; at < game.moveCount; at += stride) {
      const { board } = game.at(at);
      const { moves, target } = await engine.analyze(board, { ...FAST, fourRate });
      const { direction, reach: shown } = moves[0];
      const band = bandOf(shown);
      // On 4×4 such a chance holds for thousands of moves, which are too slow to play again.
      if (!isDoubtful(band) || size.rows * size.cols === 16) {
        forecasts.push({ shown, reached: Number(game.maxTile >= target), game: seed });
      } else if (!served.has(band)) {
        served.add(band);
        const trial = { board, fourRate, direction, target, seed: EDGES.length * seed + band };
        const reached = await playOn(engine, trial, playsFor(band));
        forecasts.push({ shown, reached, game: seed });
      }
    }
  }
  return forecasts;
}

/** Moves of endgames, good and bad, whose chance to build the twin is an estimate. */
export async function fromEndgames(
  engine: Engine,
  fourRate: number,
  games: number,
): Promise<Forecast[]> {
  const random = seededRandom(1);
  const forecasts: Forecast[] = [];
  for (let game = 1; game <= games; game++) {
    const looks = { fourRate, seed: game, count: LOOKS_PER_CARELESS_GAME };
    const served = new Set<number>();
    for (const { board, direction } of await someTrials(engine, looks, random)) {
      const { moves } = await engine.analyze(board, { fourRate });
      const { builds, exact } = moves.find((move) => move.direction === direction) ?? {};
      if (!builds || exact || served.has(bandOf(builds.chance))) continue;
      const band = bandOf(builds.chance);
      served.add(band);
      const outcomes: number[] = [];
      for (let count = 0; count < ENDGAME_PLAYS; count++) {
        const seed = ENDGAME_PLAYS * (EDGES.length * game + band) + count;
        const start = engine.newGame({ board, fourRate, goal: null, seed }).move(direction);
        outcomes.push(Number((await playEndgame(engine, start)).isBuilt));
      }
      forecasts.push({ shown: builds.chance, reached: mean(outcomes), game });
    }
  }
  return forecasts;
}

/** The mistakes and blunders of recorded games after which the AI's chance is in doubt. */
export async function fromMistakes(engine: Engine, games: readonly Game[]): Promise<Forecast[]> {
  const forecasts: Forecast[] = [];
  for (const [at, game] of games.entries()) {
    const { fourRate } = game.settings;
    const { moves } = await engine.review(game);
    for (const [index, { grade, reach: shown, played: direction, target }] of moves.entries()) {
      if (!isMistake(grade) || shown < 0.15 || shown > 0.7) continue;
      const trial = { board: game.at(index).board, fourRate, direction, target, seed: index + 1 };
      forecasts.push({ shown, reached: await playOn(engine, trial, MISTAKE_PLAYS), game: at });
    }
  }
  return forecasts;
}
