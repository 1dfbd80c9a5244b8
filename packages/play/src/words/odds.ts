// The one chance that is shown for a move, and how it is said.
import type { Analysis, RatedMove } from '@kibitz/engine';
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
  if (kind === 'yours') return `${tenths(chance)} in 10`;
  if (kind === 'reach' || chance === 0 || chance === 1) return formatOdds(chance);
  if (kind === 'exact') return formatPercent(chance, 2);
  const figure = formatPercent(chance, Math.abs(chance - 0.5) > 0.4 ? 1 : 0);
  return /^\d/.test(figure) ? `~${figure}` : figure;
}

/** A heading for a list or a chart of such chances. */
export function describeOddsKind({ kind, tile }: Odds): string {
  if (kind === 'yours') return `Your chance to build ${tile}`;
  const verb = {
    reach: 'reach',
    first: 'build',
    exact: 'build a second',
    estimate: 'build a second',
  };
  return `The AI’s chance to ${verb[kind]} ${tile}`;
}

/** A chance as a sentence. */
export function describeOutlook(odds: Odds): string {
  const { kind, tile, chance } = odds;
  if (kind !== 'yours') {
    const how = {
      exact: ', exactly',
      estimate: ', by estimate',
      first: ', by estimate',
      reach: '',
    }[kind];
    return `${describeOddsKind(odds)} is ${labelOdds(odds)}${chance < 1 ? how : ''}.`;
  }
  if (chance === 1) return `That makes ${tile}.`;
  const count = Math.round(10 * chance);
  const often = ['less than once', 'about once', 'about twice'][count] ?? `about ${count} times`;
  return `You build ${tile} from here ${count === 10 ? 'nearly every time' : `${often} in 10`}.`;
}

/** A smaller gap between two chances tells a player nothing. */
const LEAST_GAPS = { yours: 0.1, reach: 0.03, first: 0.01, exact: 0, estimate: 0 };

/** What a move did to a chance, where the figures show it. */
export function describeFall(before: Odds, after: Odds): string | undefined {
  const [from, to] = [before, after].map(labelOdds);
  const gap = before.chance - after.chance;
  if (from === to || gap <= LEAST_GAPS[after.kind]) return undefined;
  if (after.kind === 'yours') return `Your chance of ${after.tile} fell from ${from} to ${to}.`;
  if (after.kind === 'reach') return `The AI’s chance of ${after.tile} fell from ${from} to ${to}.`;
  const how = before.kind === 'exact' && after.kind === 'exact' ? 'exact' : 'estimated';
  const second = after.kind === 'first' ? '' : 'a second ';
  return `The ${how} chance of ${second}${after.tile} fell from ${from} to ${to}.`;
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
  if (kind === 'yours' || kind === 'reach') {
    const heading = kind === 'yours' ? `you: ${tile}` : `AI: ${tile}`;
    return { caption: describeOddsKind(odds[0]), heading, odds };
  }
  const exact = odds.filter((each) => each.kind === 'exact').length;
  const how = exact === odds.length ? 'exact' : exact === 0 ? 'estimated' : 'exact, or ~ estimated';
  const heading = kind === 'first' ? `AI: ${tile}` : `2nd ${tile}`;
  return { caption: `${describeOddsKind(odds[0])}: ${how}`, heading, odds };
}
