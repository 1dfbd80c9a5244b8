import { describe, expect, test } from 'vitest';
import { createEngine, createReferee, DIRECTIONS, LIMITS, readBoard } from '../src/index.ts';

const wasm = await createEngine({ backend: 'wasm' });
const ts = await createReferee({ backend: 'ts' });

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const SIZES = SIDES.flatMap((rows) => SIDES.map((cols) => ({ rows, cols })));
const FOUR_RATES = [0.1, 0.5, 0, 1, 1 / 3];

const exponents = (board) => board.flat().map((tile) => (tile ? Math.log2(tile) : 0));
const partOf = (array, index, { rows, cols }) => [
  ...array.subarray(index * rows * cols, (index + 1) * rows * cols),
];
const maskOf = (directions) =>
  directions.reduce((sum, way) => sum | (1 << DIRECTIONS.indexOf(way)), 0);
/** Every array of a batch, copied. */
const snapshot = (batch) =>
  Object.fromEntries(
    Object.entries(batch).flatMap(([name, value]) =>
      ArrayBuffer.isView(value) ? [[name, value.slice()]] : [],
    ),
  );

function randomNumbers(seed) {
  let state = seed + 1;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Crowded boards of a few neighbouring tiles, so that they merge, and that some games end soon. */
function crowded(random, { rows, cols }, lowest, kinds) {
  const tile = () => (random(rows * cols) ? 2 ** (lowest + random(kinds)) : 0);
  return Array.from({ length: rows }, () => Array.from({ length: cols }, tile));
}

describe.each([
  ['wasm', wasm],
  ['ts', ts],
])('a batch on %s', (_, engine) => {
  /** Steps a batch at random beside the games that it should be playing. Gives how many ended. */
  function follow(batch, games, steps, random) {
    const { count, size, fourRate } = batch;
    let endings = 0;
    for (let step = 0; step < steps; step++) {
      const actions = Uint8Array.from(games, () => random(4));
      batch.step(actions);
      const expected = games.map((before, index) => {
        const after = before.move(DIRECTIONS[actions[index]]);
        const isOver = after.status === 'lost';
        const seed = before.settings.seed + count;
        const game = isOver ? engine.newGame({ size, fourRate, seed, goal: null }) : after;
        games[index] = game;
        endings += isOver;
        return [
          exponents(game.board),
          maskOf(engine.legalMoves(game.board)),
          [game.score, game.settings.seed, after.score - before.score, +(after !== before)],
          isOver ? [exponents(after.board), after.score] : 0,
        ];
      });
      const found = games.map((_, index) => [
        partOf(batch.boards, index, size),
        batch.legal[index],
        [batch.scores, batch.seeds, batch.rewards, batch.moves].map((array) => array[index]),
        batch.ended[index] && [partOf(batch.finalBoards, index, size), batch.finalScores[index]],
      ]);
      expect(JSON.stringify(found)).toBe(JSON.stringify(expected));
    }
    return endings;
  }

  function expectGamesOfSeeds(options, steps) {
    const games = Array.from({ length: options.count }, (_, index) =>
      engine.newGame({ ...options, seed: options.seed + index, goal: null }),
    );
    const batch = engine.newBatch(options);
    expect([...batch.boards]).toEqual(games.flatMap(({ board }) => exponents(board)));
    return follow(batch, games, steps, randomNumbers(options.seed));
  }

  test('plays the very games of newGame, on every size', () => {
    for (const [index, size] of SIZES.entries()) {
      const seed = [1, 2 ** 32 - 2, 2 ** 52 + 7][index % 3];
      expectGamesOfSeeds({ count: 3, size, fourRate: FOUR_RATES[index % 5], seed }, 12);
    }
  });

  test.each([2, 3, 4, { rows: 2, cols: 5 }])('replaces each ended game of size %j', (size) => {
    expect(expectGamesOfSeeds({ count: 3, size, seed: 5 }, 350)).toBeGreaterThan(3);
  });

  test('goes on from given boards as newGame does, with tiles up to 2^40', () => {
    const random = randomNumbers(1);
    for (const size of SIZES) {
      const boards = [1, 13, 29, 36].map((lowest) => crowded(random, size, lowest, 5));
      const batch = engine.newBatch({ count: 4, size, seed: 10 });
      batch.setBoards(boards.flatMap(exponents));
      expect([...batch.legal]).toEqual(boards.map((board) => maskOf(engine.legalMoves(board))));

      const slides = boards.flatMap((board) =>
        DIRECTIONS.map((direction) => engine.slide(board, direction) ?? { board, gained: 0 }),
      );
      const after = batch.afterstates();
      expect(after.boards.join()).toBe(slides.flatMap(({ board }) => exponents(board)).join());
      expect([...after.rewards]).toEqual(slides.map(({ gained }) => gained));

      const games = boards.map((board, index) =>
        engine.newGame({ board, seed: 14 + index, goal: null }),
      );
      follow(batch, games, 4, random);
    }
  });

  test('a play-out is a whole game: its points are those that its last board took', () => {
    const batch = engine.newBatch({ count: 300, fourRate: 0, seed: 1 });
    batch.playOut();
    for (let game = 0; game < batch.count; game++) {
      const tiles = partOf(batch.finalBoards, game, batch.size);
      const sum = (worth) => tiles.reduce((total, exponent) => total + worth(exponent), 0);
      const board = readBoard(tiles.map((exponent) => exponent.toString(16)).join(''));
      expect(engine.legalMoves(board)).toEqual([]);
      expect(batch.rewards[game]).toBe(sum((exponent) => (exponent - 1) * 2 ** exponent));
      expect(batch.moves[game]).toBe(sum((exponent) => 2 ** exponent) / 2 - 2);
    }
    expect(batch.finalScores).toEqual(batch.rewards);
    expect(new Set(batch.ended)).toEqual(new Set([1]));
  });

  test('a play-out takes each legal move as often as another, unless it is given its first', () => {
    const count = 3000;
    const boards = Array(count)
      .fill(exponents(readBoard('0000/0000/0000/0500')))
      .flat();
    const batch = engine.newBatch({ count, seed: 1 });
    function tileCells(options) {
      batch.playOut({ boards, maxMoves: 1, ...options });
      expect(batch.ended.includes(1)).toBe(false);
      return Array.from({ length: count }, (_, game) => batch.boards.indexOf(5, game * 16) % 16);
    }
    const first = tileCells();
    for (const cell of [1, 12, 15]) {
      // The standard deviation is 26.
      expect(Math.abs(first.filter((found) => found === cell).length - 1000)).toBeLessThan(80);
    }
    expect(tileCells()).not.toEqual(first);
    expect(new Set(tileCells({ actions: Array(count).fill(1) }))).toEqual(new Set([15]));
    expect(new Set(tileCells({ actions: Array(count).fill(2) })).size).toBe(3);
  });

  test('a given board with no move ends at the next step', () => {
    const batch = engine.newBatch({ count: 2, size: 2, seed: 1 });
    batch.setBoards([1, 2, 2, 1, 0, 0, 0, 0]);
    batch.step([0, 0]);
    expect([...batch.ended, ...batch.finalBoards]).toEqual([1, 1, 1, 2, 2, 1, 0, 0, 0, 0]);
  });

  test('seeds go on from 0 after the last', () => {
    const batch = engine.newBatch({ count: 3, seed: Number.MAX_SAFE_INTEGER - 1 });
    expect([...batch.seeds]).toEqual([2 ** 53 - 2, 2 ** 53 - 1, 0]);
    batch.playOut();
    expect([...batch.seeds]).toEqual([1, 2, 3]);
  });

  test.each([
    [
      (batch) => batch.step(Uint8Array.of(0, 4)),
      'invalid-argument',
      /actions\[1\] .* 0 to 3, not 4/,
    ],
    [(batch) => batch.step([0, 256]), 'invalid-argument', /not 256/],
    [(batch) => batch.step([-1, 0]), 'invalid-argument', /not -1/],
    [(batch) => batch.step([0, 1.5]), 'invalid-argument', /not 1.5/],
    [(batch) => batch.step(['left', 'up']), 'invalid-argument', /DIRECTIONS .* "left"/],
    [(batch) => batch.step(new BigInt64Array(2)), 'invalid-argument', /a bigint/],
    [(batch) => batch.step(new Uint8Array(3)), 'invalid-argument', /2 entries, not 3/],
    [(batch) => batch.step(), 'invalid-argument', /Uint8Array/],
    [(batch) => batch.setBoards(new Uint8Array(16)), 'invalid-board', /32 entries, not 16/],
    [
      (batch) => batch.setBoards(Array(32).fill(1).with(31, 64)),
      'invalid-board',
      /\[31\] .* exponent/,
    ],
    [
      (batch) => batch.playOut({ boards: Array(32).fill(1), actions: [0, 9] }),
      'invalid-argument',
      /not 9/,
    ],
    [
      (batch) => batch.playOut({ boards: Array(32).fill(1), maxMoves: -1 }),
      'invalid-argument',
      /maxMoves/,
    ],
    [(batch) => batch.playOut(batch.boards), 'invalid-argument', /\{ boards \}/],
    [() => engine.newBatch({}), 'invalid-argument', /count/],
    [() => engine.newBatch({ count: 0 }), 'invalid-argument', /count/],
    [() => engine.newBatch({ count: 1, size: 13 }), 'invalid-argument', /size/],
    [() => engine.newBatch({ count: LIMITS.maxBatchCount + 1 }), 'limit-exceeded', /1,048,576/],
  ])('%s is refused, and changes nothing', (call, code, message) => {
    const [batch, untouched] = [1, 2].map(() => engine.newBatch({ count: 2, seed: 1 }));
    expect(() => call(batch)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
    expect(snapshot(batch)).toEqual(snapshot(untouched));
    for (const either of [batch, untouched]) either.playOut();
    expect(snapshot(batch)).toEqual(snapshot(untouched));
  });
});

test.each([wasm, ts])('skipEnded leaves a new game unmoved for one step (%#)', (engine) => {
  const batch = engine.newBatch({ count: 37, size: 2, seed: 1 });
  const random = randomNumbers(1);
  let waits = 0;
  for (let step = 0; step < 100; step++) {
    const before = snapshot(batch);
    const actions = batch.legal.map(() => random(4));
    batch.step(actions, { skipEnded: true });
    expect(batch.moves).toEqual(
      batch.moves.map((_, game) =>
        before.ended[game] ? 0 : (before.legal[game] >> actions[game]) & 1,
      ),
    );
    for (const game of [...actions.keys()].filter((each) => before.ended[each])) {
      waits++;
      expect(partOf(batch.boards, game, batch.size)).toEqual(
        partOf(before.boards, game, batch.size),
      );
      expect([batch.rewards[game], batch.ended[game]]).toEqual([0, 0]);
    }
  }
  expect(waits).toBeGreaterThan(37);
  expect(() => batch.step(batch.ended, { skipEnded: 'yes' })).toThrow(/skipEnded must be/);
});

test('an option that a batch cannot honour is refused by name', () => {
  for (const option of [{ spawner: 'evil' }, { goal: 2048 }, { rules: '1024' }, { four_rate: 0 }]) {
    expect(() => wasm.newBatch({ count: 1, ...option })).toThrow(Object.keys(option)[0]);
  }
  expect(wasm.newBatch({ count: 1, spawner: 'random', goal: null }).count).toBe(1);
});

test('both backends step many games alike', () => {
  for (const [seed, size] of [2, 3, 4, 5, { rows: 3, cols: 7 }, { rows: 6, cols: 2 }].entries()) {
    const [first, second] = [wasm, ts].map((engine) => {
      const batch = engine.newBatch({ count: 37, size, seed });
      const random = randomNumbers(seed);
      for (let step = 0; step < 200; step++)
        batch.step(
          batch.legal.map(() => random(4)),
          { skipEnded: step >= 100 },
        );
      const stepped = JSON.stringify([snapshot(batch), batch.afterstates()]);
      batch.setBoards(batch.boards.toReversed());
      batch.playOut({ actions: batch.legal.map(() => random(4)), maxMoves: 40 * seed });
      return [stepped, JSON.stringify(snapshot(batch))];
    });
    expect(first).toEqual(second);
  }
});

test('both backends play out alike, on every size', () => {
  for (const [seed, size] of SIZES.entries()) {
    const random = randomNumbers(seed);
    const boards = [1, 1, 14, 44].flatMap((lowest) => exponents(crowded(random, size, lowest, 5)));
    const [first, second] = [wasm, ts].map((engine) => {
      const batch = engine.newBatch({ count: 4, size, fourRate: FOUR_RATES[seed % 5], seed });
      batch.playOut({ boards, actions: [0, 1, 2, 3], maxMoves: 150 });
      return JSON.stringify(snapshot(batch));
    });
    expect(first).toBe(second);
  }
});

test("a batch's arrays outlast the loading of data, and other batches", async () => {
  const [batch, alone] = [wasm, ts].map((engine) => engine.newBatch({ count: 300, seed: 1 }));
  await wasm.analyze(readBoard('9876/2345/2100/1000'), { level: 'fast' });
  for (const engine of [wasm, ts]) engine.newBatch({ count: 2, size: 7 }).step([0, 1]);
  for (const either of [batch, alone]) either.playOut();
  expect(batch.boards).toHaveLength(300 * 16);
  expect(snapshot(batch)).toEqual(snapshot(alone));
});
