import { earnedDays } from '../daily/daily.ts';
import { dayAt, type Streak, streakOf } from '../daily/streak.ts';
import type { Saving } from '../library/saving.ts';
import type { Origin } from '../model/own-play.ts';
import type { GameKind } from '../model/types.ts';
import { readPuzzleCounts } from '../practice/puzzles/puzzles.ts';
import type { PuzzleCounts } from '../practice/types.ts';
import { awaitingReview } from '../review/unasked.ts';
import { isKnownReason, labelOf, type ReasonKind } from './labels.ts';
import { hasWon, isFinished, readLedger } from './ledger.ts';
import type { LedgerGame } from './ledger-format.ts';
import { meanOf } from './trends.ts';

const MOST_TILES = 5;
const MOST_REASONS = 5;

/** The games of one kind and one origin. Apart from `best`, its figures are of the finished ones. */
export interface KindProgress {
  readonly label: string;
  readonly kind: GameKind;
  readonly origin: Origin;
  /** In order of play. */
  readonly finished: readonly LedgerGame[];
  readonly unfinished: number;
  readonly best: number;
  readonly meanScore: number | null;
  /** `null` where there is no goal, or no finished game. */
  readonly winRate: number | null;
  /** The mean of the games that have one. */
  readonly accuracy: number | null;
  /** The share of games that reached each tile, from the largest down. */
  readonly tiles: readonly { readonly tile: number; readonly share: number }[];
  /** Of mistakes and blunders, the commonest first. */
  readonly reasons: readonly { readonly reason: ReasonKind; readonly count: number }[];
}

export interface Progress {
  /** Every game with a move in it, in order of play. */
  readonly games: readonly LedgerGame[];
  /** The player's own first, and within those the last played. */
  readonly kinds: readonly KindProgress[];
  readonly streak: Streak;
  readonly puzzles: PuzzleCounts;
  /** The ids of the games that are yet to be reviewed, the latest first. */
  readonly awaitingReview: readonly string[];
}

/** `inPlay` is the id of the game on the board. */
export async function readProgress(saving: Saving, inPlay?: string): Promise<Progress> {
  const ledger = await readLedger(saving);
  const games = ledger.kept.filter(({ moveCount }) => moveCount > 0);
  const days = await earnedDays(saving, ledger);
  return {
    games,
    kinds: kindsOf(games),
    streak: streakOf(days, dayAt(saving.clock.now())),
    puzzles: await readPuzzleCounts(saving.records.store, saving.clock),
    awaitingReview: awaitingReview(games, inPlay).map(({ id }) => id),
  };
}

function kindsOf(games: readonly LedgerGame[]): KindProgress[] {
  const groups = new Map<string, LedgerGame[]>();
  // The ledger's games share a few kinds, and wording each game's would be most of the work.
  const labels = new Map<GameKind, Partial<Record<Origin, string>>>();
  for (const game of games.toReversed()) {
    const known = labels.get(game.kind);
    const label = known?.[game.origin] ?? labelOf(game);
    if (!known?.[game.origin]) labels.set(game.kind, { ...known, [game.origin]: label });
    if (!groups.get(label)?.push(game)) groups.set(label, [game]);
  }
  const rank = ({ origin, finished }: KindProgress): number =>
    (origin === 'own' ? 0 : 2) + (finished.length > 0 ? 0 : 1);
  return [...groups]
    .map(([label, group]) => sumUp(label, group.reverse()))
    .sort((one, other) => rank(one) - rank(other));
}

function sumUp(label: string, games: readonly LedgerGame[]): KindProgress {
  const [{ kind, origin }] = games;
  const finished = games.filter(isFinished);
  return {
    label,
    kind,
    origin,
    finished,
    unfinished: games.length - finished.length,
    best: games.reduce((best, { score }) => Math.max(best, score), 0),
    meanScore: meanOf(finished.map(({ score }) => score)),
    winRate: kind.goal === null ? null : meanOf(finished.map((game) => Number(hasWon(game)))),
    accuracy: meanOf(finished.flatMap(({ findings }) => findings?.accuracy ?? [])),
    tiles: tilesOf(finished),
    reasons: reasonsOf(finished),
  };
}

/** Down to the first tile that every game reached. */
function tilesOf(games: readonly LedgerGame[]): KindProgress['tiles'] {
  const tiles: { tile: number; share: number }[] = [];
  let tile = games.reduce((largest, { maxTile }) => Math.max(largest, maxTile), 0);
  for (; tile >= 2 && tiles.length < MOST_TILES && tiles.at(-1)?.share !== 1; tile /= 2) {
    tiles.push({
      tile,
      share: games.filter(({ maxTile }) => maxTile >= tile).length / games.length,
    });
  }
  return tiles;
}

function reasonsOf(games: readonly LedgerGame[]): KindProgress['reasons'] {
  const counts = new Map<string, number>();
  for (const { findings } of games) {
    for (const [reason, count] of Object.entries(findings?.reasons ?? {})) {
      counts.set(reason, (counts.get(reason) ?? 0) + count);
    }
  }
  return [...counts]
    .flatMap(([reason, count]) => (isKnownReason(reason) ? [{ reason, count }] : []))
    .sort((one, other) => other.count - one.count)
    .slice(0, MOST_REASONS);
}
