// Endgames as players meet them, for testing the chance to build the twin.
import {
  type Board,
  type Direction,
  type Engine,
  type Game,
  readBoard,
  twinWanted,
} from '@kibitz/engine';
import { play } from './games.ts';
import { pick } from './seeds.ts';

/** Letters from `u` are the large tiles, the largest first. */
const STARTS = [
  'uv2y/wx3z/0012/0001',
  'uvzy/wx32/0012/0001',
  'uvw2/xyz3/0012/0001',
  'uvwx/23zy/2100/1000',
  'uvwx/23zy/2100/1000',
  'uvx2/wyz1/3210/1000',
  'uvwz/xy21/3100/1000',
  'uvwx/yz21/2100/1000',
];
const TWINS = [256, 256, 256, 512, 512, 512, 1024, 1024, 2048];
const LAPSES = [0, 0.003, 0.02, 0.1];

function endgameBoard(layout: string, twin: number): Board {
  const digitOf = (letter: string): string =>
    (Math.log2(twin) + 35 - Number.parseInt(letter, 36)).toString(36);
  return readBoard(layout.replace(/[u-z]/g, digitOf));
}

/** Until the twin is merged or the game is lost. */
export async function playEndgame(
  engine: Engine,
  start: Game,
  randomShare = 0,
): Promise<{ end: Game; isBuilt: boolean }> {
  const twin = twinWanted(start.at(0).board);
  const isBuilt = ({ board }: Game): boolean => twinWanted(board) !== twin;
  const end = await play(engine, start, { randomShare }, isBuilt);
  return { end, isBuilt: isBuilt(end) };
}

/** One endgame in any formation, played with some share of lapses. */
export async function someEndgame(
  engine: Engine,
  { fourRate, seed }: { fourRate: number; seed: number },
  random: () => number,
): Promise<Game> {
  const board = endgameBoard(pick(STARTS, random), pick(TWINS, random));
  const start = engine.newGame({ board, fourRate, goal: null, seed });
  return (await playEndgame(engine, start, pick(LAPSES, random))).end;
}

export interface EndgameTrial {
  readonly board: Board;
  readonly fourRate: number;
  readonly direction: Direction;
}

/** A few moves, good and bad, from the boards of one endgame that is played with lapses. */
export async function someTrials(
  engine: Engine,
  { fourRate, seed, count }: { fourRate: number; seed: number; count: number },
  random: () => number,
): Promise<EndgameTrial[]> {
  const end = await someEndgame(engine, { fourRate, seed }, random);
  return Array.from({ length: count }, () => {
    const at = Math.floor(random() ** 0.7 * end.moveCount);
    const [{ board, direction }] = end.turns(at, at + 1);
    return {
      board,
      fourRate,
      direction: random() < 0.5 ? direction : pick(engine.legalMoves(board), random),
    };
  });
}
