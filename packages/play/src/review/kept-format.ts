import {
  DIRECTIONS,
  GRADES,
  type GradedMove,
  LEVELS,
  type Level,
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
}

const direction = v.picklist(DIRECTIONS);
export const reason = v.variant('kind', [
  v.object({ kind: v.literal('loses') }),
  v.object({ kind: v.literal('risks-trap'), within: v.number() }),
  v.object({ kind: v.literal('risks-loss'), chance: share }),
  v.object({ kind: v.literal('raises-risk'), chance: share, against: share }),
  v.object({ kind: v.literal('breaks-chain'), tile: v.number(), other: v.number() }),
  v.object({
    kind: v.picklist([
      'misses-win',
      'leaves-corner',
      'misses-corner',
      'forces-move',
      'opens-row',
      'opens-column',
      'buries',
      'misses-merge',
      'parts-pair',
    ]),
    tile: v.number(),
  }),
]) satisfies v.GenericSchema<unknown, Reason>;

/** What every verdict has goes by place, since a game may have tens of thousands. */
const row = v.tuple([
  direction,
  direction,
  v.picklist(GRADES),
  share,
  share,
  share,
  v.picklist(['learned', 'heuristic']),
  v.number(),
  v.pipe(v.array(v.nullable(share)), v.length(DIRECTIONS.length)),
  v.partial(
    v.object({
      reason,
      points: v.number(),
      pointsLost: v.number(),
      unsure: v.literal(true),
      exact: v.literal(true),
    }),
  ),
]);

type Row = v.InferOutput<typeof row>;

export const KEPT_REVIEW = record<ReviewSource & { readonly moves: readonly Row[] }>({
  title: 'A review',
  name: 'reviews/*.json',
  merge: 'derived',
  versions: [
    v.object({
      edition: v.string(),
      level: v.picklist(LEVELS),
      game: v.string(),
      moves: v.array(row),
    }),
  ],
});

/** Six decimals, but a chance that is neither none nor certain stays so. */
function short(value: number): number {
  const rounded = Number(value.toFixed(6));
  if (value > 0 && rounded === 0) return 1e-6;
  return value < 1 && rounded === 1 ? 0.999999 : rounded;
}

export function rowOf(move: GradedMove): Row {
  const { played, best, grade, chance, cost, risk, evaluator, target = 0, reaches = {} } = move;
  const { reason, points, pointsLost = 0, unsure, exact } = move;
  const byDirection = DIRECTIONS.map((way) => (way in reaches ? short(reaches[way] ?? 0) : null));
  const scored = points !== undefined && { points: short(points), pointsLost: short(pointsLost) };
  const rest = { reason, unsure, exact, ...scored };
  return [
    played,
    best,
    grade,
    short(chance),
    short(cost),
    risk,
    evaluator,
    target,
    byDirection,
    rest,
  ];
}

export function verdictOf(stored: Row): GradedMove {
  const [played, best, grade, chance, cost, risk, evaluator, target, byDirection, rest] = stored;
  const reaches = Object.fromEntries(
    DIRECTIONS.flatMap((way, at) => (byDirection[at] === null ? [] : [[way, byDirection[at]]])),
  );
  const reach = reaches[played];
  return { played, best, grade, chance, cost, risk, evaluator, target, reach, reaches, ...rest };
}
