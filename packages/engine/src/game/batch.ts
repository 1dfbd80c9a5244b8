import {
  checkFourRate,
  checkOptions,
  checkWholeNumber,
  describe,
  invalidArgument,
} from '../board/arguments.ts';
import { type ErrorCode, KibitzError } from '../board/errors.ts';
import { LIMITS } from '../board/limits.ts';
import type { Core } from '../core/core.ts';
import { type Simulator, type SimulatorSettings, seedAfter } from '../core/simulator.ts';
import type { Batch, BatchOptions, PlayOutOptions } from './batch-types.ts';
import { CLASSIC_SIDE, checkSeed, checkSize, RULE_SETS } from './rules.ts';

/** Random play outlasts this only from 7×7 on, where it can last all but for ever. */
const USUAL_MAX_MOVES = 100_000;
/** An action that is never legal. */
const NO_ACTION = 4;

interface ListRule {
  readonly name: string;
  readonly item: string;
  readonly max: number;
  readonly code: ErrorCode;
}

const ACTIONS: ListRule = {
  name: 'actions',
  item: 'an index into DIRECTIONS',
  max: 3,
  code: 'invalid-argument',
};
const BOARDS: ListRule = {
  name: 'boards',
  item: 'an exponent',
  max: Math.log2(LIMITS.maxTile),
  code: 'invalid-board',
};

export function newBatch(core: Core, options: BatchOptions): Batch {
  checkOptions(options);
  checkHonoured(options);
  const count = checkCount(options.count);
  const size = Object.freeze(checkSize(options.size ?? CLASSIC_SIDE));
  const fourRate = checkFourRate(options.fourRate ?? RULE_SETS[2048].fourRate);
  const seed = checkSeed(options.seed);

  const simulator = simulatorOn(core, { count, ...size, fourRate });
  const { boards, legal, scores, seeds, rewards, moves, ended, finalBoards, finalScores } =
    simulator;
  const afterstates = Object.freeze({
    boards: simulator.afterBoards,
    rewards: simulator.afterRewards,
  });
  for (let game = 0; game < count; game++) seeds[game] = seedAfter(seed, game);
  simulator.deal();

  function setBoards(given: ArrayLike<number>): void {
    boards.set(checkList(BOARDS, given, boards.length));
    simulator.loadBoards();
    rewards.fill(0);
    moves.fill(0);
    ended.fill(0);
  }

  return Object.freeze({
    count,
    size,
    fourRate,
    boards,
    legal,
    scores,
    seeds,
    rewards,
    moves,
    ended,
    finalBoards,
    finalScores,
    setBoards,
    step(actions: ArrayLike<number>, asked?: { readonly skipEnded?: boolean | undefined }) {
      if (asked !== undefined) checkOptions(asked);
      const skipEnded = asked?.skipEnded ?? false;
      if (typeof skipEnded !== 'boolean') {
        throw invalidArgument('skipEnded', 'true or false', skipEnded);
      }
      // The simulator checks bytes far quicker, and leaves it to `checkList` to name a bad one.
      const isBytes = actions instanceof Uint8Array && actions.length === count;
      simulator.actions.set(isBytes ? actions : checkList(ACTIONS, actions, count));
      if (!simulator.step(skipEnded)) checkList(ACTIONS, actions, count);
    },
    afterstates() {
      simulator.findAfterstates();
      return afterstates;
    },
    playOut(asked: PlayOutOptions = {}) {
      checkOptions(asked);
      if (ArrayBuffer.isView(asked)) throw invalidArgument('options', 'such as { boards }', asked);
      const maxMoves = checkWholeNumber('maxMoves', asked.maxMoves ?? USUAL_MAX_MOVES, 2 ** 31 - 1);
      if (asked.actions === undefined) simulator.actions.fill(NO_ACTION);
      else simulator.actions.set(checkList(ACTIONS, asked.actions, count));
      if (asked.boards !== undefined) setBoards(asked.boards);
      simulator.playOut(maxMoves);
    },
  });
}

/** `newGame` takes more options, and a batch that ignored them would play another game than was asked for. */
function checkHonoured({ count, size, fourRate, seed, ...others }: BatchOptions): void {
  for (const [name, value] of Object.entries(others)) {
    if (value === undefined || value === null || (name === 'spawner' && value === 'random'))
      continue;
    throw new KibitzError(
      'invalid-argument',
      `a batch cannot take ${describe(name)}: it has random tiles and no goal, and its options are count, size, fourRate and seed`,
    );
  }
}

function checkCount(count: number): number {
  if (!Number.isInteger(count) || count < 1) {
    throw invalidArgument('count', 'a whole number from 1 up', count);
  }
  if (count <= LIMITS.maxBatchCount) return count;
  const limit = LIMITS.maxBatchCount.toLocaleString('en-US');
  throw new KibitzError('limit-exceeded', `a batch can have at most ${limit} games, not ${count}`);
}

function simulatorOn(core: Core, settings: SimulatorSettings): Simulator {
  try {
    return core.newSimulator(settings);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const message = `there is no memory left for a batch of ${settings.count} games`;
    throw new KibitzError('limit-exceeded', message, { cause });
  }
}

function checkList(rule: ListRule, list: ArrayLike<number>, length: number): ArrayLike<number> {
  const { name, item, max, code } = rule;
  if (!ArrayBuffer.isView(list) && !Array.isArray(list)) {
    throw invalidArgument(name, 'a Uint8Array or another array', list);
  }
  if (list.length !== length) {
    throw new KibitzError(code, `${name} must have ${length} entries, not ${list.length}`);
  }
  for (let at = 0; at < length; at++) {
    const value = list[at];
    if (typeof value === 'number' && (value & 0xff) === value && value <= max) continue;
    throw new KibitzError(
      code,
      `${name}[${at}] must be ${item} from 0 to ${max}, not ${describe(value)}`,
    );
  }
  return list;
}
