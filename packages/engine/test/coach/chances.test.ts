import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FITTED } from '../../src/evaluators/forecast/fitted.ts';
import {
  createEngine,
  estimateSkill,
  isMistake,
  readBoard,
  summarizeReview,
} from '../../src/index.ts';

const engine = await createEngine();
const SIZE = { rows: 4, cols: 4 };
const MIDDLE = readBoard('512 128 32 8/16 8 4 2/4 2 . ./2 . . .');

/** Left, or else up, right or down. Its median score is about 2,500. */
function cornering(start) {
  let game = start;
  while (game.status === 'playing') {
    const legal = engine.legalMoves(game.board);
    game = game.move(['left', 'up', 'right', 'down'].find((way) => legal.includes(way)));
  }
  return game;
}

describe("a player's own chance", () => {
  test('is given only with a skill, rises with it, and changes nothing else', async () => {
    const plain = await engine.analyze(MIDDLE, { explain: true });
    expect([plain.next, plain.moves[0].yours]).toEqual([undefined, undefined]);
    const withoutYours = ({ yours, stake, ...move }) => move;
    const chances = [];
    for (const skill of [2000, 9000, 40_000]) {
      const { next, moves, ...rest } = await engine.analyze(MIDDLE, { skill, explain: true });
      expect({ ...rest, moves: moves.map(withoutYours) }).toEqual({
        ...plain,
        moves: plain.moves.map(withoutYours),
      });
      expect(moves[0].stake).toEqual({ kind: 'yours', tile: 1024, value: moves[0].yours, cost: 0 });
      expect(next).toBe(1024);
      chances.push(moves[0].yours);
    }
    expect(chances).toEqual(chances.toSorted((a, b) => a - b));
    expect([chances[0] < 0.15, chances[2] > 0.85]).toEqual([true, true]);
  });

  test('comes true for a script', async () => {
    const board = readBoard('128 32 8 2/16 4 2 ./2 . . ./. . . .');
    const ends = (start) =>
      Array.from({ length: 200 }, (_, seed) =>
        cornering(engine.newGame({ ...start, goal: null, seed })),
      );
    const skill = ends({})
      .map(({ score }) => score)
      .sort((a, b) => a - b)[100];
    const { next, moves } = await engine.analyze(board, { skill });
    const share = ends({ board }).filter(({ maxTile }) => maxTile >= next).length / 200;
    expect(Math.abs(moves[0].yours - share)).toBeLessThan(0.12);
  });

  test.each([
    ['1000/0000/0000/0001', 3000, null, 128],
    ['1000/0000/0000/0001', 40_000, null, 1024],
    ['1000/0000/0000/0001', 40_000, 64, 64],
    ['9000/0000/0000/0001', 3000, 2048, 1024],
    ['b000/0000/0000/0001', 3000, 2048, 4096],
  ])('on %s, for a skill of %i and the goal %s, is of %i', async (code, skill, goal, next) => {
    expect((await engine.analyze(readBoard(code), { skill, goal })).next).toBe(next);
  });

  test("is 0 for a tile that the board cannot hold, as the AI's is", async () => {
    const { moves } = await engine.analyze(readBoard('H000/0000/0100/0001'), { skill: 400_000 });
    expect(moves.flatMap(({ yours, reach }) => [yours, reach])).toEqual(
      Array(2 * moves.length).fill(0),
    );
  });

  test('is absent on other shapes, and a bad skill is refused', async () => {
    const { moves, next } = await engine.analyze(readBoard('300/621/872'), { skill: 2000 });
    expect([moves[0].yours, next]).toEqual([undefined, 512]);
    for (const skill of [0, -1, '9000', Number.NaN, Infinity]) {
      await expect(engine.analyze(MIDDLE, { skill })).rejects.toThrow(/skill/);
    }
  });
});

describe('a skill', () => {
  const lost = (...scores) => scores.map((score) => ({ score, isLost: true }));

  test('is a modest guess at first, and then near the median', () => {
    expect(estimateSkill([], SIZE)).toBe(3100);
    expect(
      estimateSkill(lost(7000, 9000, 12_000, 8000, 60_000, 10_000, 3000), SIZE) / 9000,
    ).toBeCloseTo(1, 0.7);
  });

  test('counts a game that stopped at a win as at least its score', () => {
    const won = Array(8).fill({ score: 20_000, isLost: false });
    expect(estimateSkill(won, SIZE)).toBeGreaterThan(30_000);
    expect(estimateSkill([{ score: 100, isLost: false }], SIZE)).toBe(3100);
  });
});

describe('a review', async () => {
  const game = cornering(engine.newGame({ seed: 3, goal: null }));
  const review = await engine.review(game);

  test('judges the skill from the game, and grades alike with any other', async () => {
    expect(review.skill / game.score).toBeCloseTo(1, 0);
    const other = await engine.review(game, { skill: 30_000 });
    expect(other).toMatchObject({
      skill: 30_000,
      accuracy: review.accuracy,
      counts: review.counts,
    });
  });

  test('is the same from verdicts that were given no skill', async () => {
    const verdicts = [];
    for (const { board, direction } of game.turns())
      verdicts.push(await engine.gradeMove(board, direction));
    expect(summarizeReview(game, verdicts)).toEqual(review);
  });

  test('has a chart with a shape, and a key move that cost the player', () => {
    const chances = review.moves.map(({ yours }) => yours);
    expect(chances.filter((chance) => chance > 0.1 && chance < 0.9).length).toBeGreaterThan(
      chances.length / 3,
    );
    const costs = review.turningPoints.map((at) => review.moves[at].yoursCost);
    expect(review.moves[review.keyMove].yoursCost).toBeGreaterThan(Math.max(...costs) / 2);
  });

  test('does not blame a slip on a board that was already hopeless', () => {
    const staked = (at, grade, value, cost) => ({
      ...review.moves[at],
      grade,
      stake: { kind: 'reach', tile: 512, value, cost },
    });
    const moves = review.moves.map((_, at) => staked(at, 'best', 0.02, 0));
    const [early, late] = [moves.length - 20, moves.length - 1];
    moves[early] = staked(early, 'mistake', 0.02, 0.4);
    moves[late] = staked(late, 'blunder', 0, 0.02);
    expect(summarizeReview(game, moves)).toMatchObject({
      keyMove: early,
      turningPoints: [early],
      ending: { cause: 'move', move: early },
    });
  });
});

test.each(Object.entries(FITTED).filter(([name]) => name !== 'heuristic'))(
  'the model %s was fitted to the data that ships; after a change, run `npm run tune`',
  (_, { fittedTo }) => {
    expect(Object.keys(fittedTo)).not.toEqual([]);
    for (const [file, digest] of Object.entries(fittedTo)) {
      const bytes = readFileSync(new URL(`../../data/${file}`, import.meta.url));
      expect([file, createHash('sha256').update(bytes).digest('hex').slice(0, 12)]).toEqual([
        file,
        digest,
      ]);
    }
  },
);

describe("the AI's chance", () => {
  test.each([
    [{ rows: 3, cols: 3 }, 512],
    [{ rows: 3, cols: 4 }, 1024],
    [{ rows: 2, cols: 4 }, 128],
  ])('from an opening of %o with only 4s is high for %i', async (size, goal) => {
    const { board } = engine.newGame({ size, fourRate: 1, seed: 1 });
    expect((await engine.analyze(board, { fourRate: 1, goal })).moves[0].reach).toBeGreaterThan(
      0.9,
    );
  });

  test.each([
    ['100/000/001', 512, 0.74],
    ['100/000/001', 1024, 0.01],
    ['1000/0000/0001', 4096, 0.48],
  ])('from the opening %s to %i is near that of perfect play', async (code, goal, perfect) => {
    const [{ reach }] = (await engine.analyze(readBoard(code), { goal })).moves;
    expect(reach).toBeLessThan(perfect + 0.01);
    expect(reach).toBeGreaterThan(0.75 * perfect);
  });

  test('is as true after a move that the search soon drops as after the best', async () => {
    const [board, options] = [readBoard('6521/8741/a933'), { goal: 2048 }];
    const { reach } = await engine.gradeMove(board, 'right', options);
    // Of 100 plays at `fast`, and of as many at `normal`, 73 made the goal.
    expect(Math.abs(reach - 0.73)).toBeLessThan(0.12);
    const { moves } = await engine.analyze(board, options);
    expect(moves.find(({ direction }) => direction === 'right').reach).toBe(reach);
  });

  test('after a mistake is within nine points of the truth, on average', async () => {
    // The last figure is the share of 300 plays at `fast` that doubled the largest tile.
    const mistakes = [
      ['8a98/3675/0252/1121', 'up', 0.3, 0.7],
      ['9751/5874/4642/0142', 'down', 0.1, 0.7],
      ['a292/2875/0762/2150', 'right', 0.3, 0.2],
      ['9814/2575/5431/2121', 'up', 0.5, 0.51],
      ['a853/5765/3541/0113', 'left', 0.1, 0.53],
      ['a986/6753/2542/1311', 'left', 0.3, 0.28],
      ['a975/7653/1422/2321', 'up', 0.5, 0.48],
      ['9853/5675/0453/0131', 'down', 0.1, 0.55],
      ['3641/2763/1942/3101', 'down', 0.3, 0.16],
      ['0232/1895/3673/1431', 'up', 0.5, 0.29],
      ['a932/2851/5632/2202', 'left', 0.1, 0.57],
      ['8971/4661/6434/2142', 'left', 0.3, 0.76],
    ];
    let gaps = 0;
    for (const [code, played, fourRate, truth] of mistakes) {
      const board = readBoard(code);
      const goal = 2 * Math.max(...board.flat());
      gaps += Math.abs((await engine.gradeMove(board, played, { fourRate, goal })).reach - truth);
    }
    expect(gaps / mistakes.length).toBeLessThan(0.09);
  });

  test.each([
    ['32 32 8 ./256 128 2 4/1024 512 2 2', 'left'],
    ['64 16 8 4/256 128 4 2/1024 512 4 .', 'up'],
  ])('on %s makes no blunder of a move that plays on as well', async (text, played) => {
    const { grade, reach, reaches, best } = await engine.gradeMove(readBoard(text), played);
    expect(grade).not.toBe('blunder');
    expect(reaches[best] - reach).toBeLessThan(0.15);
    expect(isMistake(grade) && reach < 0.55).toBe(false);
  });

  test.each([
    [{ size: { rows: 2, cols: 7 } }, true],
    [{ size: 6 }, true],
    [{ size: 5 }, undefined],
    [{ spawner: 'evil' }, true],
    [{ size: { rows: 4, cols: 3 }, fourRate: 0.7 }, undefined],
    [{}, undefined],
  ])('in a game of %o is unchecked: %s', async (options, unchecked) => {
    const game = engine.newGame({ ...options, seed: 1 });
    const [move] = (await engine.review(game.move(engine.legalMoves(game.board)[0]))).moves;
    expect(move.unchecked).toBe(unchecked);
    if (unchecked) expect(move.yours).toBeUndefined();
  });
});

test.each([
  [{ seed: 78 }, 'normal'],
  [{ seed: 1, fourRate: 0.5, board: MIDDLE }, 'normal'],
  [{ seed: 1, size: 3 }, 'normal'],
  [{ seed: 2, board: MIDDLE }, 'strong'],
])('in a game of %o, every hint followed at %s is best', async (options, level) => {
  let game = engine.newGame(options);
  const { fourRate, goal } = game.settings;
  while (game.moveCount < 25) {
    game = game.move(
      (await engine.analyze(game.board, { fourRate, goal, level, explain: true })).best,
    );
  }
  expect(await engine.review(game, { level })).toMatchObject({
    accuracy: 100,
    counts: { best: 25 },
  });
});
