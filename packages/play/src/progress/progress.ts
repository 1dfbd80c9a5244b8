import { practiceText } from '../catalogue/en/practice.ts';
import { earnedDays } from '../daily/daily.ts';
import { type Streak, streakOf } from '../daily/streak.ts';
import type { Saving } from '../library/saving.ts';
import { dayAt } from '../model/clock.ts';
import { findingsOf, hasWon, isFinished } from '../model/games.ts';
import { type Origin, originOf } from '../model/own-play.ts';
import { bestLike, kindKey, kindOf } from '../model/scores.ts';
import type { BestScore, GameKind, GameSummary } from '../model/types.ts';
import { ENDGAMES } from '../practice/endgames/endgames.ts';
import { readEndgameResults } from '../practice/endgames/results.ts';
import { NO_PUZZLES, Puzzles } from '../practice/puzzles/puzzles.ts';
import type { PuzzleCounts } from '../practice/types.ts';
import { awaitingReview } from '../review/unasked.ts';
import { isKnownReason, labelOf, type ReasonKind } from './labels.ts';
import { type EndgameProgress, meanOf } from './trends.ts';

const MOST_TILES = 5;
const MOST_REASONS = 5;

/** The games of one kind and one origin. Apart from `best`, its figures are of the finished ones. */
export interface KindProgress {
  readonly label: string;
  readonly kind: GameKind;
  readonly origin: Origin;
  /** In order of play. */
  readonly finished: readonly GameSummary[];
  readonly unfinished: number;
  readonly best: number;
  /** The best score that the play screen shows for the kind. Any game may have set it. */
  readonly record: number;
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
  readonly games: readonly GameSummary[];
  /** The player's own first, and within those the last played. */
  readonly kinds: readonly KindProgress[];
  readonly streak: Streak;
  readonly puzzles: PuzzleCounts;
  /** Those that have been finished. */
  readonly endgames: readonly EndgameProgress[];
  /** The ids of the games that are yet to be reviewed, the latest first. */
  readonly awaitingReview: readonly string[];
}

/** `inPlay` is the id of the game on the board. */
export async function readProgress(saving: Saving, inPlay?: string): Promise<Progress> {
  const { library, profile, records, clock } = saving;
  const [shelves, puzzles = NO_PUZZLES, played] = await Promise.all([
    library.list(),
    records.attempt(() => new Puzzles(records, clock).counts()),
    readEndgameResults(records),
  ]);
  const latestFirst = shelves.kept.filter(({ moveCount }) => moveCount > 0);
  return {
    games: latestFirst.toReversed(),
    kinds: kindsOf(latestFirst, profile.scores),
    streak: streakOf(await earnedDays(saving, shelves), dayAt(clock.now())),
    puzzles,
    endgames: [...played].map(([id, results]) => ({
      title: ENDGAMES.find((endgame) => endgame.id === id)?.title() ?? practiceText.yourPositions(),
      results,
    })),
    awaitingReview: awaitingReview(latestFirst, inPlay).map(({ id }) => id),
  };
}

function kindsOf(
  latestFirst: readonly GameSummary[],
  scores: readonly BestScore[],
): KindProgress[] {
  const keyOf = (kind: GameKind, origin: Origin): string =>
    `${origin} ${kindKey(origin === 'own' ? kind : { ...kind, assisted: false })}`;
  const groups = new Map<string, GameSummary[]>();
  for (const game of latestFirst) {
    const key = keyOf(game, originOf(game));
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  function rank({ kind, origin, finished, unfinished }: KindProgress): number {
    // One undo moves a game to the assisted kind, which must not push the main history aside. A
    // first 2048 does, whichever of the two it falls in.
    const [alone, helped] = [false, true].map(
      (assisted) => groups.get(keyOf({ ...kind, assisted }, origin)) ?? [],
    );
    const has2048 = (games: readonly GameSummary[]): boolean =>
      games.some(({ maxTile }) => maxTile >= 2048);
    const isMinor =
      has2048(helped) && !has2048(alone)
        ? !has2048(finished)
        : alone.length > finished.length + unfinished;
    return (origin === 'own' ? 0 : 4) + (finished.length > 0 ? 0 : 2) + Number(isMinor);
  }
  return [...groups.values()]
    .map((group) => sumUp(group.reverse(), scores))
    .sort((one, other) => rank(one) - rank(other));
}

function sumUp(games: readonly GameSummary[], scores: readonly BestScore[]): KindProgress {
  const kind = kindOf(games[0]);
  const finished = games.filter(isFinished);
  return {
    label: labelOf(games[0]),
    kind,
    origin: originOf(games[0]),
    finished,
    unfinished: games.length - finished.length,
    best: games.reduce((best, { score }) => Math.max(best, score), 0),
    record: bestLike(scores, kind),
    meanScore: meanOf(finished.map(({ score }) => score)),
    winRate: kind.goal === null ? null : meanOf(finished.map((game) => Number(hasWon(game)))),
    accuracy: meanOf(finished.flatMap((game) => findingsOf(game)?.accuracy ?? [])),
    tiles: tilesOf(finished),
    reasons: reasonsOf(finished),
  };
}

/** Down to the first tile that every game reached. */
function tilesOf(games: readonly GameSummary[]): KindProgress['tiles'] {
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

function reasonsOf(games: readonly GameSummary[]): KindProgress['reasons'] {
  const counts = new Map<string, number>();
  for (const game of games) {
    for (const [reason, count] of Object.entries(findingsOf(game)?.reasons ?? {})) {
      counts.set(reason, (counts.get(reason) ?? 0) + count);
    }
  }
  return [...counts]
    .flatMap(([reason, count]) => (isKnownReason(reason) ? [{ reason, count }] : []))
    .sort((one, other) => other.count - one.count)
    .slice(0, MOST_REASONS);
}
