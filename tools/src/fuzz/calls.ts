import * as api from '@kibitz/engine';
import fc from 'fast-check';

/** A use of the public API, on an engine and a game of its own. */
export interface Call {
  readonly name: string;
  readonly args: unknown[];
}

const junk = fc.oneof(
  fc.anything({
    maxDepth: 2,
    withBigInt: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
  }),
  fc.constantFrom<unknown>(
    -1,
    0.5,
    3,
    144,
    2 ** 49,
    2 ** 53,
    Number.NaN,
    '\x1b[2J',
    'toString',
    Symbol(),
    () => 0,
  ),
);

/** Mostly what is expected, so that calls get past their first check. */
function usually(sound: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> {
  return fc.oneof({ arbitrary: sound, weight: 7 }, junk);
}

function fields(model: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<unknown> {
  const entries = Object.entries(model).map(([key, value]) => [key, usually(value)]);
  return usually(fc.record(Object.fromEntries(entries), { requiredKeys: [] }));
}

const side = fc.oneof(fc.constant(4), fc.integer({ min: 2, max: 12 }));
const tile = fc
  .oneof(fc.nat(4), fc.nat(17), fc.nat(48))
  .map((exponent) => exponent && 2 ** exponent);
const listOf = (item: fc.Arbitrary<unknown>, length: number): fc.Arbitrary<unknown[]> =>
  fc.array(item, { minLength: length, maxLength: length });
const board = usually(
  fc.oneof(
    listOf(listOf(tile, 4), 4),
    fc.tuple(side, side).chain(([rows, cols]) => listOf(listOf(tile, cols), rows)),
    listOf(usually(listOf(usually(tile), 2)), 2),
  ),
);
const direction = usually(fc.constantFrom(...api.DIRECTIONS));
const count = usually(fc.nat(5));
const rules = fc.constantFrom(...api.RULE_SET_NAMES);
const fourRate = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1 }));
const size = fc.oneof(side, fields({ rows: side, cols: side }));
const search = fields({
  level: fc.constant('fast'),
  fourRate,
  evaluator: fc.constantFrom('auto', 'heuristic', 'learned'),
  goal: tile,
  maxNodes: fc.nat(2000),
  timeLimit: fc.nat(50),
  explain: fc.boolean(),
  skill: fc.nat(500_000),
});
const gameOptions = fields({
  rules,
  size,
  goal: tile,
  fourRate,
  spawner: fc.constantFrom(...api.SPAWNERS),
  board,
  score: fc.maxSafeNat(),
});
const grade = fc.constantFrom('best', 'blunder');
const verdict = fields({
  played: direction,
  best: direction,
  grade,
  chance: fourRate,
  cost: fourRate,
  risk: fourRate,
});
const verdicts = usually(fc.array(verdict, { maxLength: 3 }));

/** Stands for the game in play among a call's arguments. */
export const THE_GAME = '<game>';
const game = usually(fc.constant(THE_GAME));

const save = usually(fc.constantFrom('kibitz 1\n', 'kibitz 2\n{} 000000', 'kibitz 3\n', '2 4/8 .'));

const ARGUMENTS: Record<string, fc.Arbitrary<unknown>[]> = {
  analyzeOptionsFor: [game, search],
  annotateSave: [save, junk],
  createEngine: [
    fields({
      backend: fc.constantFrom('wasm', 'ts'),
      data: fc.constant('data'),
    }),
  ],
  createReferee: [fields({ backend: fc.constantFrom('wasm', 'ts') })],
  dailyDeal: [usually(fc.constantFrom('2026-03-14', '2026-02-30'))],
  dataFilesFor: [board, search],
  decodeText: [usually(fc.uint8Array())],
  defaultGoal: [usually(rules), size],
  estimateSkill: [
    usually(fc.array(fields({ score: fc.maxSafeNat(), isLost: fc.boolean() }), { maxLength: 3 })),
    size,
  ],
  isMarkedDown: [usually(grade)],
  isMistake: [usually(grade)],
  printable: [usually(fc.string({ unit: 'binary' }))],
  readBoard: [usually(fc.constant('1 3/0 2')), fields({ exponents: fc.boolean() })],
  readLink: [usually(fc.constantFrom('#seed=1&size=3x4', '#board=2,0/4,x&goal=', '#fours=2'))],
  readSave: [save],
  skillShownBy: [game],
  summarizeReview: [game, verdicts],
  twinWanted: [board],
  writeBoardCode: [board],
  writeGame: [game, usually(fc.constantFrom('kibitz', 'verse'))],
  writeGameUpdate: [game, game],
  writeSaveUpdate: [game, game, junk],
  'engine.slide': [board, direction],
  'engine.legalMoves': [board],
  'engine.outcomes': [board, usually(fourRate)],
  'engine.retryData': [],
  'engine.analyze': [board, search],
  'engine.gradeMove': [board, direction, search],
  'engine.review': [game, search],
  'engine.newGame': [gameOptions],
  'engine.newBatch': [fields({ count: fc.nat(3), size, fourRate, seed: fc.maxSafeNat() })],
  'engine.readGame': [usually(fc.constant('0110/0000')), gameOptions],
  'engine.readInput': [usually(fc.constant('0110/0000')), gameOptions],
  'game.move': [direction, fc.oneof(fc.constant(undefined), fields({ index: count, value: tile }))],
  'game.place': [count, usually(tile)],
  'game.at': [count],
  'game.turns': [count, count],
  'game.undo': [],
  'game.redo': [],
  'game.playOn': [],
  'game.markAssisted': [],
  'game.motion': [],
};

export const CALL_NAMES = Object.keys(ARGUMENTS);

const callOf = (name: string): fc.Arbitrary<Call> =>
  fc.tuple(...ARGUMENTS[name]).map((args) => ({ name, args }));

export const calls: fc.Arbitrary<Call> = fc.oneof(...CALL_NAMES.map(callOf), {
  arbitrary: direction.map((way) => ({ name: 'game.move', args: [way] })),
  weight: 8,
});
