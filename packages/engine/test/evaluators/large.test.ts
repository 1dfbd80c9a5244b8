import { expect, test } from 'vitest';
import {
  analyzeOptionsFor,
  createEngine,
  estimateSkill,
  isMistake,
  readBoard,
} from '../../src/index.ts';

const engine = await createEngine();
const CROWDED = readBoard('a9753/24642/13231/21420/10210');

/** Presses left and up in turn, and another key only when it must. */
function mashed({ board, moveCount }) {
  const keys = moveCount % 2 ? ['left', 'up'] : ['up', 'left'];
  return [...keys, 'right', 'down'].find((key) => engine.legalMoves(board).includes(key));
}

test('a player who mashes two keys wins 5×5 by heeding a few warnings, most about the position', async () => {
  let game = engine.newGame({ rules: '1024', size: 5, seed: 1 });
  let alone = game;
  while (alone.status === 'playing') alone = alone.move(mashed(alone));
  const reasons = [];
  while (game.status === 'playing') {
    const wish = mashed(game);
    const { grade, best, reason } = await engine.gradeMove(
      game.board,
      wish,
      analyzeOptionsFor(game),
    );
    if (isMistake(grade)) reasons.push(reason);
    game = game.move(isMistake(grade) ? best : wish);
  }
  expect([alone.status, game.status]).toEqual(['lost', 'won']);
  expect(reasons.length).toBeLessThan(60);
  expect(reasons.filter((reason) => reason?.tile).length).toBeGreaterThan(reasons.length / 2);
});

test("a review of a lost 5×5 game grades every move, follows the player's chance and names a move", async () => {
  let game = engine.newGame({ rules: '1024', size: 5, seed: 2 });
  while (game.status === 'playing') game = game.move(mashed(game));
  const { moves, keyMove } = await engine.review(game);
  expect(moves.filter(({ grade, stake }) => !grade || stake.kind !== 'yours')).toEqual([]);
  expect(isMistake(moves[keyMove].grade)).toBe(true);
});

test("a newcomer's skill on 5×5 is about what mashing two keys scores", () => {
  const scores = [1, 2, 3, 4, 5].map((seed) => {
    let game = engine.newGame({ size: 5, goal: null, seed });
    while (game.status === 'playing') game = game.move(mashed(game));
    return game.score;
  });
  const median = scores.sort((a, b) => a - b)[2];
  expect(Math.abs(Math.log2(estimateSkill([], { rows: 5, cols: 5 }) / median))).toBeLessThan(1);
});

test('a stronger player has the better chance', async () => {
  const chanceOf = async (skill) => (await engine.analyze(CROWDED, { skill })).moves[0].yours;
  expect(await chanceOf(100_000)).toBeGreaterThan((await chanceOf(8000)) + 0.2);
});

test('a mirrored board has the mirrored values', async () => {
  const valuesOf = async (board) =>
    (await engine.analyze(board, { maxNodes: 0 })).moves.map(({ value }) => value.toFixed(9));
  expect(await valuesOf(CROWDED.toReversed())).toEqual(await valuesOf(CROWDED));
});

test('no chance is shown past the tiles that the models were fitted to', async () => {
  const analysis = await engine.analyze(readBoard('hgf21/12300/10000/00000/00000'), { skill: 1e5 });
  expect(analysis).toMatchObject({ evaluator: 'learned', unchecked: true });
  expect(analysis.moves[0].yours).toBeUndefined();
});

test('a tile too large for the network goes to the heuristic', async () => {
  const board = CROWDED.with(0, [2 ** 32, 4, 2, 0, 0]);
  expect((await engine.analyze(board)).evaluator).toBe('heuristic');
});

test('on 6×6 no move is graded while there is room, and a fatal one is, with its reason', async () => {
  const { board } = engine.newGame({ size: 6, seed: 1 });
  const calm = await engine.gradeMove(board, engine.legalMoves(board)[0]);
  expect([calm.unsure, calm.grade]).toEqual([true, undefined]);
  const crowded = readBoard('989898/767676/989898/767676/545453/454540');
  expect(await engine.gradeMove(crowded, 'down')).toMatchObject({
    grade: 'blunder',
    reason: { kind: 'loses' },
  });
});
