import {
  DIRECTIONS,
  GRADES,
  type GradedMove,
  LEVELS,
  type Level,
  type Plan,
  type Reason,
} from '@kibitz/engine';
import * as v from 'valibot';
import { share } from '../store/fields.ts';
import { record } from '../store/format.ts';

/** What a review was made from. If any of it has changed, the review is stale. */
export interface ReviewSource {
  /** The engine's `EDITION`. */
  readonly edition: string;
  readonly level: Level;
  /** The game's save, which is small beside its verdicts. */
  readonly game: string;
  readonly skill?: number;
}

const direction = v.picklist(DIRECTIONS);
export const reason = v.variant('kind', [
  v.object({ kind: v.literal('loses') }),
  v.object({ kind: v.literal('risks-trap'), within: v.number() }),
  v.object({ kind: v.literal('risks-loss'), chance: share }),
  v.object({ kind: v.literal('raises-risk'), chance: share, against: share }),
  v.object({ kind: v.literal('breaks-chain'), tile: v.number(), other: v.number() }),
  v.object({
    kind: v.literal('misplaces'),
    tile: v.number(),
    place: v.picklist(['top left', 'top right', 'bottom left', 'bottom right']),
    other: v.exactOptional(v.number()),
  }),
  v.object({
    kind: v.picklist([
      'misses-win',
      'leaves-corner',
      'misses-corner',
      'forces-move',
      'opens-row',
      'opens-column',
      'opens-gap',
      'buries',
      'misses-merge',
      'parts-pair',
    ]),
    tile: v.number(),
  }),
]) satisfies v.GenericSchema<unknown, Reason>;

export const plan = v.variant('kind', [
  v.object({ kind: v.literal('wins'), tile: v.number(), within: v.number() }),
  v.object({ kind: v.literal('avoids-loss') }),
  v.object({ kind: v.literal('makes-room'), merges: v.number() }),
  v.object({ kind: v.literal('chains'), tile: v.number(), other: v.number() }),
  v.object({
    kind: v.picklist([
      'takes-corner',
      'keeps-corner',
      'guards-corner',
      'fills-row',
      'fills-column',
      'merges',
      'lines-up',
    ]),
    tile: v.number(),
  }),
]) satisfies v.GenericSchema<unknown, Plan>;

/** A tile, the chance to build it, and how much more the best move had. */
const chance = v.exactOptional(v.tuple([v.number(), share, share]));
const flag = v.exactOptional(v.literal(true));

export const evaluator = v.picklist(['learned', 'heuristic', 'solved']);
export const stakeKind = v.picklist(['yours', 'reach', 'twin', 'points', 'safety']);

/** The fields that every verdict has are stored without names, since a game may have tens of thousands. */
const row = v.tuple([
  direction,
  direction,
  v.nullable(v.picklist(GRADES)),
  share,
  share,
  share,
  evaluator,
  v.number(),
  v.pipe(v.array(v.nullable(share)), v.length(DIRECTIONS.length)),
  v.object({
    // A kind, a value, a cost and a tile or 0. Where it is the player's chance, `yours` is not repeated.
    stake: v.exactOptional(v.tuple([stakeKind, v.number(), v.number(), v.number()])),
    reason: v.exactOptional(reason),
    cells: v.exactOptional(v.pipe(v.array(v.number()), v.readonly())),
    plan: v.exactOptional(plan),
    points: v.exactOptional(v.number()),
    pointsLost: v.exactOptional(v.number()),
    yours: chance,
    builds: chance,
    first: flag,
    anyMove: flag,
    unsure: flag,
    unchecked: flag,
    exact: flag,
  }),
]);

type Row = v.InferOutput<typeof row>;

const source = {
  edition: v.string(),
  level: v.picklist(LEVELS),
  game: v.string(),
  skill: v.exactOptional(v.number()),
};

export const KEPT_REVIEW = record<ReviewSource & { readonly moves: readonly Row[] }>({
  title: 'A review',
  name: 'reviews/*.json',
  merge: 'derived',
  versions: [
    // Its verdicts have no stakes. They are an earlier edition's, so the review is made again.
    v.pipe(
      v.object(source),
      v.transform((kept) => ({ ...kept, moves: [] })),
    ),
    v.object({ ...source, moves: v.array(row) }),
  ],
});

/** Six decimals, but a chance that is neither none nor certain stays so. */
function short(value: number): number {
  const rounded = Number(value.toFixed(6));
  if (value > 0 && rounded === 0) return 1e-6;
  return value < 1 && rounded === 1 ? 0.999999 : rounded;
}

export function rowOf(move: GradedMove): Row {
  const { played, best, grade, chance, cost, risk, evaluator, target, reaches, ...more } = move;
  const {
    next = 0,
    yours,
    yoursCost = 0,
    builds,
    buildsCost = 0,
    points,
    pointsLost = 0,
    ...others
  } = more;
  const { reach: _, skill: __, missing: ___, stake, ...remarks } = others;
  const byDirection = DIRECTIONS.map((way) => (way in reaches ? short(reaches[way] ?? 0) : null));
  const rest: Row[9] = {
    ...remarks,
    ...(points !== undefined && { points: short(points), pointsLost: short(pointsLost) }),
    ...(stake && { stake: [stake.kind, short(stake.value), short(stake.cost), stake.tile ?? 0] }),
    ...(yours !== undefined &&
      stake?.kind !== 'yours' && { yours: [next, short(yours), short(yoursCost)] }),
    ...(builds && { builds: [builds.tile, short(builds.chance), short(buildsCost)] }),
    ...(builds?.first && { first: true }),
  };
  return [
    played,
    best,
    grade ?? null,
    short(chance),
    short(cost),
    risk,
    evaluator,
    target,
    byDirection,
    rest,
  ];
}

export function verdictOf(stored: Row, skill: number | undefined): GradedMove {
  const [played, best, grade, chance, cost, risk, evaluator, target, byDirection, more] = stored;
  const { stake, yours: given, builds, first, ...rest } = more;
  const yours = stake?.[0] === 'yours' ? [stake[3], stake[1], stake[2]] : given;
  const reaches = Object.fromEntries(
    DIRECTIONS.flatMap((way, at) => (byDirection[at] === null ? [] : [[way, byDirection[at]]])),
  );
  return {
    ...{
      played,
      best,
      chance,
      cost,
      risk,
      evaluator,
      target,
      reach: reaches[played],
      reaches,
    },
    ...rest,
    ...(grade && { grade }),
    ...(stake && {
      stake: {
        kind: stake[0],
        value: stake[1],
        cost: stake[2],
        ...(stake[3] > 0 && { tile: stake[3] }),
      },
    }),
    ...(skill && { skill }),
    ...(yours && { next: yours[0], yours: yours[1], yoursCost: yours[2] }),
    ...(builds && {
      builds: { tile: builds[0], chance: builds[1], ...(first && { first }) },
      buildsCost: builds[2],
    }),
  };
}
