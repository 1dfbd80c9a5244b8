// The one chance that is shown for a move, and how it is said.

import type { Analysis, RatedMove } from '@kibitz/engine';
import { oddsText } from '../catalogue/en/odds.ts';
import { formatOdds, formatPercent } from './numbers.ts';

/** Whose chance a player has asked to see. */
export type Whose = 'yours' | 'ai';

export interface Odds {
  /** All but `yours` are the AI's: for an endgame's twin, for a tile between endgames, or for its target. */
  readonly kind: 'exact' | 'estimate' | 'first' | 'yours' | 'reach';
  readonly tile: number;
  readonly chance: number;
}

export type Rated = Pick<RatedMove, 'reach' | 'yours' | 'builds'> & { readonly exact?: unknown };
export type Setting = Pick<Analysis, 'target' | 'next' | 'unchecked'>;

/** Nothing, in a kind of game whose chances have not been seen to come true. */
export function oddsOf(move: Rated, setting: Setting, whose: Whose = 'yours'): Odds | undefined {
  const { reach, yours, builds, exact } = move;
  const { target, next, unchecked } = setting;
  if (unchecked) return undefined;
  if (builds) {
    const { tile, chance, first } = builds;
    return { kind: first ? 'first' : exact ? 'exact' : 'estimate', tile, chance };
  }
  if (whose === 'yours' && yours !== undefined && next)
    return { kind: 'yours', tile: next, chance: yours };
  return { kind: 'reach', tile: target, chance: reach };
}

/** Whether the player has a chance of their own here, beside the AI's. */
export function hasOwnOdds(move: Rated | undefined, setting: Setting): boolean {
  return move !== undefined && oddsOf(move, setting)?.kind === 'yours';
}

/** A player's own chance is good to about a tenth. */
function tenths(chance: number): string {
  const count = Math.round(10 * chance);
  if (chance === 0 || chance === 1) return String(count);
  return count === 0 ? '<1' : count === 10 ? '>9' : String(count);
}

/** A table's values are good to two decimals. An estimate near either end needs one. */
export function labelOdds({ kind, chance }: Odds): string {
  if (kind === 'yours') return oddsText.inTen({ figure: tenths(chance) });
  if (kind === 'reach' || chance === 0 || chance === 1) return formatOdds(chance);
  if (kind === 'exact') return formatPercent(chance, 2);
  const figure = formatPercent(chance, Math.abs(chance - 0.5) > 0.4 ? 1 : 0);
  return /^\d/.test(figure) ? `~${figure}` : figure;
}

/** A heading for a list or a chart of such chances. */
export function describeOddsKind({ kind, tile }: Odds): string {
  return oddsText[kind === 'exact' || kind === 'estimate' ? 'second' : kind]({ tile });
}

/** A chance as a sentence. */
export function describeOutlook(odds: Odds): string {
  const { kind, tile, chance } = odds;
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

/** What a move did to a chance, where the figures show it. */
export function describeFall(before: Odds, after: Odds): string | undefined {
  const [from, to] = [before, after].map(labelOdds);
  const gap = before.chance - after.chance;
  if (from === to || gap <= LEAST_GAPS[after.kind]) return undefined;
  const values = { tile: after.tile, before: from, after: to };
  if (after.kind === 'yours') return oddsText.yoursFell(values);
  if (after.kind === 'reach') return oddsText.reachFell(values);
  if (after.kind === 'first') return oddsText.firstFell(values);
  return oddsText.secondFell({
    ...values,
    how: before.kind === 'exact' && after.kind === 'exact' ? 'exact' : 'estimate',
  });
}

export interface OddsList {
  readonly caption: string;
  /** For a narrow column. */
  readonly heading: string;
  /** For each move. */
  readonly odds: readonly Odds[];
}

/** The chances of all of a position's moves. */
export function listOdds(
  position: Setting & { readonly moves: readonly Rated[] },
  whose?: Whose,
): OddsList | undefined {
  const odds = position.moves.flatMap((move) => oddsOf(move, position, whose) ?? []);
  if (odds.length === 0) return undefined;
  const [{ kind, tile }] = odds;
  const caption = describeOddsKind(odds[0]);
  if (kind === 'yours') return { caption, heading: oddsText.yoursHeading({ tile }), odds };
  if (kind === 'reach') return { caption, heading: oddsText.aiHeading({ tile }), odds };
  const exact = odds.filter((each) => each.kind === 'exact').length;
  const how =
    exact === odds.length
      ? oddsText.allExact
      : exact === 0
        ? oddsText.allEstimated
        : oddsText.someExact;
  const heading = kind === 'first' ? oddsText.aiHeading : oddsText.secondHeading;
  return { caption: how({ caption }), heading: heading({ tile }), odds };
}
