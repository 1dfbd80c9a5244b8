// How a move's stake is said.

import { type Analysis, type GradedMove, isMarkedDown, type RatedMove } from '@kibitz/engine';
import { coachText, gradeText } from '../catalogue/en/coach.ts';
import { oddsText } from '../catalogue/en/odds.ts';
import { formatCount, formatOdds, formatPercent } from './numbers.ts';

/** Whose chance a player has asked to see. */
export type Whose = 'yours' | 'ai';

/** A stake that can be shown. A twin's chance is `exact` or an `estimate`, and `first` is between endgames. */
export interface Odds {
  readonly kind: 'exact' | 'estimate' | 'first' | 'yours' | 'reach' | 'points';
  /** 0 for points. */
  readonly tile: number;
  readonly value: number;
  readonly cost: number;
}

export type Rated = Pick<RatedMove, 'stake' | 'reach' | 'builds' | 'grade'> &
  Partial<Pick<GradedMove, 'best' | 'reaches'>> & {
    readonly exact?: unknown;
    readonly reason?: unknown;
  };
type Setting = Pick<Analysis, 'target'>;

/** A move's stake, or for a player who asks, the AI's chance in place of their own. */
export function oddsOf(move: Rated, { target }: Setting, whose: Whose = 'yours'): Odds | undefined {
  const { stake, reach, reaches, best, builds, exact } = move;
  if (!stake || stake.kind === 'safety') return undefined;
  const { kind, tile = 0, value, cost } = stake;
  if (kind === 'yours' && whose === 'ai') {
    return {
      kind: 'reach',
      tile: target,
      value: reach,
      cost: ((best && reaches?.[best]) ?? reach) - reach,
    };
  }
  if (kind === 'twin') return { kind: exact ? 'exact' : 'estimate', tile, value, cost };
  return { kind: builds?.first ? 'first' : kind, tile, value, cost };
}

/** Whether the player has a chance of their own here, beside the AI's. */
export function hasOwnOdds(move: Rated | undefined): boolean {
  return move?.stake?.kind === 'yours';
}

const rounded = (points: number, digits: number): number =>
  Math.round(Number(points.toPrecision(digits)));

/** A player's own chance is good to about a tenth. */
function tenths(chance: number): string {
  const count = Math.round(10 * chance);
  if (chance === 0 || chance === 1) return String(count);
  return count === 0 ? '<1' : count === 10 ? '>9' : String(count);
}

/** A table's values are good to two decimals. An estimate near either end needs one. */
export function labelOdds({ kind, value: chance }: Odds): string {
  if (kind === 'points') return formatCount(rounded(chance, 3));
  if (kind === 'yours') return oddsText.inTen({ figure: tenths(chance) });
  if (kind === 'reach' || chance === 0 || chance === 1) return formatOdds(chance);
  if (kind === 'exact') return formatPercent(chance, 2);
  const figure = formatPercent(chance, Math.abs(chance - 0.5) > 0.4 ? 1 : 0);
  return /^\d/.test(figure) ? `~${figure}` : figure;
}

/** A heading for a list or a chart of such chances. */
export function describeOddsKind({ kind, tile }: Odds): string {
  if (kind === 'points') return oddsText.points();
  return oddsText[kind === 'exact' || kind === 'estimate' ? 'second' : kind]({ tile });
}

/** A stake as a sentence. */
export function describeOutlook(odds: Odds): string {
  const { kind, tile, value: chance } = odds;
  if (kind === 'points') return oddsText.pointsAre({ figure: labelOdds(odds) });
  if (kind === 'yours')
    return chance === 1
      ? oddsText.makes({ tile })
      : oddsText.youBuild({ tile, count: Math.round(10 * chance) });
  const values = {
    tile,
    figure: labelOdds(odds),
    how: chance === 1 ? 'sure' : kind === 'exact' ? kind : 'estimate',
  };
  if (kind === 'reach') return oddsText.reachIs(values);
  return kind === 'first' ? oddsText.firstIs(values) : oddsText.secondIs(values);
}

/** A smaller gap between two chances tells a player nothing. */
const LEAST_GAPS = { yours: 0.1, reach: 0.03, first: 0.01, exact: 0, estimate: 0 };

/** What a move cost, where the figures show it. `wasExact` is of the better move's. */
export function describeFall(after: Odds, wasExact: boolean): string | undefined {
  if (after.kind === 'points') {
    const count = rounded(after.cost, 2);
    return count > 0 ? coachText.costPoints({ count }) : undefined;
  }
  const isTwin = after.kind === 'exact' || after.kind === 'estimate';
  const kind = isTwin ? (wasExact ? 'exact' : 'estimate') : after.kind;
  const before: Odds = { ...after, kind, value: Math.min(after.value + after.cost, 1) };
  const [from, to] = [before, after].map(labelOdds);
  if (from === to || after.cost <= LEAST_GAPS[after.kind]) return undefined;
  const values = { tile: after.tile, before: from, after: to };
  if (after.kind === 'yours') return oddsText.yoursFell(values);
  if (after.kind === 'reach') return oddsText.reachFell(values);
  if (after.kind === 'first') return oddsText.firstFell(values);
  return oddsText.secondFell({
    ...values,
    how: before.kind === 'exact' && after.kind === 'exact' ? 'exact' : 'estimate',
  });
}

/** A heading for a narrow column. */
export function headOdds({ kind, tile }: Odds): string {
  if (kind === 'points') return oddsText.pointsHeading();
  if (kind === 'yours') return oddsText.yoursHeading({ tile });
  return kind === 'reach' || kind === 'first'
    ? oddsText.aiHeading({ tile })
    : oddsText.secondHeading({ tile });
}

export interface OddsList {
  /** What the labels are, in full and for a narrow column. */
  readonly caption: string;
  readonly heading: string;
  /** For each move. */
  readonly labels: readonly string[];
  readonly shows: 'figures' | 'grades';
}

function captionOf(odds: readonly Odds[]): string {
  const caption = describeOddsKind(odds[0]);
  if (['yours', 'reach', 'points'].includes(odds[0].kind)) return caption;
  const exact = odds.filter(({ kind }) => kind === 'exact').length;
  if (exact === odds.length) return oddsText.allExact({ caption });
  return exact === 0 ? oddsText.allEstimated({ caption }) : oddsText.someExact({ caption });
}

/**
 * What tells a position's moves apart: their figures, or their grades where a faulted move would read
 * like the best. Nothing, where all would read alike.
 */
export function listOdds(
  position: Setting & { readonly moves: readonly Rated[] },
  whose?: Whose,
): OddsList | undefined {
  const { moves } = position;
  const differ = (labels: readonly string[]): boolean => new Set(labels).size > 1;
  const odds = moves.flatMap((move) => oddsOf(move, position, whose) ?? []);
  const figures = odds.map(labelOdds);
  const hidesFault = ({ grade, reason }: Rated, at: number): boolean =>
    (isMarkedDown(grade) || reason !== undefined) && figures[at] === figures[0];
  if (differ(figures) && !moves.some(hidesFault)) {
    return {
      caption: captionOf(odds),
      heading: headOdds(odds[0]),
      labels: figures,
      shows: 'figures',
    };
  }
  const labels = moves.flatMap(({ grade }) => (grade ? gradeText[grade]() : []));
  return differ(labels)
    ? { caption: oddsText.grades(), heading: oddsText.gradeHeading(), labels, shows: 'grades' }
    : undefined;
}
