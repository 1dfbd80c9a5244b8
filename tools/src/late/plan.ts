// What the solver works on, round by round. A stage's number is the sum of its large tiles over 256.
import {
  type Book,
  HALF_FOURS_ENDGAMES,
  largeTilesIn,
  stageAfterTwin,
  twinOf,
  USUAL_ENDGAMES,
} from '@kibitz/engine/internal';
import { pick } from '../seeds.ts';
import type { Climb, Effort } from './climb.ts';
import type { Reached } from './flow.ts';
import type { Round } from './learn.ts';
import { STYLES, type Style } from './styles.ts';

const { t, arch, block, snake, square } = STYLES;

/** The stages that have four tiles from 2048 up and no other, in each stretch to 65536. */
const LAST_2048S = [120, 184, 216, 232, 240];
/** Those whose twin of 256 goes on to make a 2048. */
const LONG_MERGES = [63, 95, 111, 119, 159, 175, 183, 207, 215, 231];
/** The first stages of the twins of 1024 and 2048. */
const TWIN_1024 = 252;
const TWIN_2048 = 504;
const FIRST_RATE = 0.006;
const LAST_RATE = 0.001;
const HANDICAP_RATE = 0.001;

export const LEARNING: Omit<Effort, 'boards'> = {
  rival: 0.12,
  gap: 0.015,
  slip: 0.001,
  trace: 0.3,
};
/** A book is for good play, and for the moves that come close to it. */
const FOR_A_BOOK: Omit<Effort, 'boards'> = { ...LEARNING, rival: 0.15, gap: 0.004, slip: 0.0005 };

/**
 * Values are only as good as the flow is thick, so a climb keeps to one style. Starts at each later
 * stage would thin it too, so they have little of the flow.
 */
export function climbOf(
  from: number,
  stages: number,
  boards: number,
  style: Style,
  effort = LEARNING,
): Climb {
  return {
    from,
    efforts: Array(stages).fill({ ...effort, boards }),
    styles: [[style, 1]],
    laterShare: 0.1,
    progress: [0],
    starts: [],
    mutants: 0.0003,
  };
}

/** Boards of every style and of none, at any point of a stage, with many slips. */
export function carelessClimb(from: number, stages: number, boards: number): Climb {
  return {
    ...climbOf(from, stages, boards, t, { ...LEARNING, slip: 0.01 }),
    styles: Object.values(STYLES).map((style) => [style, 0.25]),
    laterShare: 1,
    progress: [0, 0, 64, 128, 192, 224, 256, 272],
    mutants: 0.02,
  };
}

function someEndgame(random: () => number): number {
  const last = pick(LAST_2048S, random);
  return pick(
    [pick(LONG_MERGES, random), last + 3, last + 5, last + 6, last + 6, 249, 250, TWIN_1024],
    random,
  );
}

const stagesFrom = (stage: number): number => stageAfterTwin(stage, twinOf(stage) ?? 0) - stage;

/** `done` runs from 0 to 1. */
const rateAt = (done: number): number => FIRST_RATE * (LAST_RATE / FIRST_RATE) ** done;

function usualRound(round: number, done: number, random: () => number): Round {
  const inTurn = (...styles: Style[]): Style => styles[round % styles.length];
  const [short, careless] = [
    pick(
      [pick(LONG_MERGES, random), pick(LAST_2048S, random) + pick([3, 5, 5], random), 249],
      random,
    ),
    someEndgame(random),
  ];
  return {
    rate: rateAt(done),
    climbs: [
      climbOf(pick([...LAST_2048S, 244], random) + 6, 2, 5000, inTurn(t, block, snake, t, square)),
      climbOf(
        TWIN_1024 + (round % 2) * 2,
        4 - (round % 2) * 2,
        2000 * (1 + (round % 2)),
        inTurn(t, block, t, snake, t, square, t),
      ),
      carelessClimb(careless, stagesFrom(careless), 3000 / stagesFrom(careless)),
      climbOf(short, 1, 3000, inTurn(block, snake, block, square, snake, t)),
      // The last moves decide most, and a new way to play them is found only from close by.
      round % 2
        ? { ...climbOf(TWIN_1024 + 3, 1, 4000, arch), progress: [0, 128, 128, 192], mutants: 0.003 }
        : {
            ...carelessClimb(pick(LAST_2048S, random) + 7, 1, 3000),
            progress: [224, 240, 256, 272],
          },
      // The block's table knows no way out of it, so the network must know what those ways cost.
      {
        ...climbOf(
          pick([pick(LONG_MERGES, random), pick(LAST_2048S, random) + 3], random),
          1,
          2000,
          block,
        ),
        progress: [128, 192, 224, 240],
        mutants: 0.003,
      },
      carelessClimb(TWIN_2048 + Math.floor(random() * 8), 1, 300),
    ],
  };
}

/** With 50% fours the AI plays a snake, and nearly all of its endgames are for a twin of 256. */
function halfFoursRound(round: number, done: number, random: () => number): Round {
  const last = LAST_2048S[0];
  const careless = pick(
    [LONG_MERGES[0], last + 3, last + 5, last + 6, someEndgame(random)],
    random,
  );
  return {
    rate: rateAt(done),
    climbs: [
      climbOf(round % 2 ? LONG_MERGES[0] : pick([95, 111, 119, 123, 125], random), 1, 5000, snake),
      round % 2
        ? climbOf(last + 6, 2, 1500, snake)
        : climbOf(pick([63, 123, 125], random), 1, 2000, pick([t, block, square], random)),
      carelessClimb(careless, stagesFrom(careless), 1000 / stagesFrom(careless)),
    ],
  };
}

/** By the share of 4s: the network to fit, the size of its file, and what it learns in each round. */
export const COURSES = {
  '0.1': { network: USUAL_ENDGAMES, megabytes: 5, roundOf: usualRound },
  '0.5': { network: HALF_FOURS_ENDGAMES, megabytes: 1.8, roundOf: halfFoursRound },
};

/** Teaches the ways on from some boards, with far more flow than usual along the moves that look worse. */
export function scoutingRound(from: number, starts: readonly Reached[]): Round {
  const climb = climbOf(from, 1, 6000, [], { ...LEARNING, rival: 0.3, gap: 0.1, slip: 0.01 });
  return { rate: FIRST_RATE, climbs: [{ ...climb, styles: [], starts, mutants: 0.002 }] };
}

/** Solves endgames for their twins alone. The rest of the network stays as it is. */
export function handicapRound(random: () => number): Round {
  const climbs = Array.from({ length: 8 }, (_, at): Climb => {
    const from = someEndgame(random);
    const [stages, boards] = [stagesFrom(from), 2000 / stagesFrom(from)];
    const climb =
      at % 2
        ? carelessClimb(from, stages, boards)
        : climbOf(from, stages, boards, pick(Object.values(STYLES), random));
    return { ...climb, twin: twinOf(from) };
  });
  return { rate: HANDICAP_RATE, climbs };
}

/** The block has its exact tables, so the books are for the T. */
export function bookClimb({ larger, stages: [first, end] }: Book, boards: number): Climb {
  const from = LAST_2048S.find((stage) => largeTilesIn(stage) === larger) ?? 0;
  return {
    ...climbOf(from + first, end - first, boards, t.slice(0, 1), FOR_A_BOOK),
    laterShare: 0,
    mutants: 0,
  };
}
