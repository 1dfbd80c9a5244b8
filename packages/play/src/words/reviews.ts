import type { Endgame, Ending, Game, GradedMove, Review, Stage } from '@kibitz/engine';
import { accuracyText, formationText, resultText, reviewText } from '../catalogue/en/review.ts';
import { sentences } from '../catalogue/join.ts';
import { hasWon } from '../model/games.ts';
import type { GameProgress } from '../model/types.ts';
import { formatDecimal, formatOdds, formatRate } from './numbers.ts';
import { describeOddsKind, hasOwnOdds, oddsOf, type Whose } from './odds.ts';

export type EndgameWords = Readonly<
  Record<'title' | 'result' | 'match' | 'givenAway' | 'luck' | 'figures', string>
>;

/** The least accuracy that earns each word. */
const ACCURACY_WORDS: readonly (readonly [number, keyof typeof accuracyText])[] = [
  [95, 'excellent'],
  [80, 'good'],
  [60, 'fair'],
  [40, 'shaky'],
  [0, 'rough'],
];

/** Whether most moves were made where the coach cannot judge them, so that accuracy says little. */
export function isMostlyUnsure({ unsure, moves }: Review): boolean {
  return unsure > moves.length / 2;
}

/** A whole number, which is 100 only for flawless play. */
export function formatAccuracy(accuracy: number | null): string {
  return accuracy === null ? '–' : String(Math.floor(accuracy));
}

export function accuracyWord({ accuracy }: Review): string {
  const earned = ACCURACY_WORDS.find(([least]) => accuracy !== null && accuracy >= least)?.[1];
  return accuracyText[earned ?? 'unjudged']();
}

export function describeUnsure({ unsure, moves }: Review): string | undefined {
  if (unsure === 0) return undefined;
  if (unsure === moves.length) return reviewText.unjudged();
  return reviewText.unsure({ part: unsure, count: moves.length });
}

/** What came of a game, in a word. One that was won stays won, however it ends. */
export function describeResult(game: GameProgress): string | undefined {
  if (hasWon(game)) return resultText.won();
  return game.status === 'lost' ? resultText.lost() : undefined;
}

/** It names no move but the key move, on which the review opens. */
function describeEnding(
  { cause, move, lastMistake }: Ending,
  keyMove: number | undefined,
  tile: number,
): string {
  const number = move + 1;
  if (cause === 'move') return reviewText.lostToMove({ number });
  if (cause === 'drift')
    return lastMistake === undefined ? reviewText.lostSlowly() : reviewText.lost({ tile });
  return keyMove === undefined ? reviewText.lostToLuck({ number }) : reviewText.lostToTile();
}

/** How the game ended, and the move that mattered most. */
export function describeOutcome(game: Game, review: Review): string {
  const { ending, keyMove, endgames, accuracy } = review;
  const {
    status,
    maxTile,
    settings: { goal },
  } = game;
  const last = endgames.at(-1);
  const inEndgame =
    ending?.cause === 'drift' &&
    last?.to === game.moveCount &&
    !last.built &&
    reviewText.lostEndgame({ tile: last.tile, figure: formatOdds(last.chance) });
  const win = { won: reviewText.won, playing: reviewText.wonAndGoing, lost: reviewText.wonAndLost }[
    status
  ];
  const outcome = sentences(
    goal !== null && maxTile >= goal && win({ tile: goal }),
    inEndgame || (ending && describeEnding(ending, keyMove, 2 * maxTile)),
    keyMove === undefined
      ? accuracy !== null && reviewText.flawless()
      : ending?.cause !== 'move' && reviewText.costMost({ number: keyMove + 1 }),
  );
  return outcome || reviewText.notOver();
}

export function describeStage({ tile, built }: Stage): string {
  return built ? reviewText.stageBuilt({ tile }) : reviewText.stageOpen({ tile });
}

export function resultOf({ built, to }: Endgame, game: Game): 'built' | 'unfinished' | 'lost' {
  if (built) return 'built';
  return to === game.moveCount && game.status !== 'lost' ? 'unfinished' : 'lost';
}

/** An endgame in a few words each. Chances are in points, which are hundredths. */
function describeEndgame(endgame: Endgame, game: Game): EndgameWords {
  const { formation, tile, matchRate, givenAway, luck, isExact } = endgame;
  const points = (share: number): string => formatDecimal(Math.abs(100 * share), 1);
  const figures = {
    match: formatRate(matchRate),
    givenAway: `${isExact ? '' : '~'}${points(givenAway)}`,
    luck: `${luck < 0 ? '−' : '+'}${points(luck)}`,
  };
  return {
    ...figures,
    title: formationText[formation]({ tile }),
    result: resultText[resultOf(endgame, game)](),
    figures: reviewText.endgameFigures(figures),
  };
}

export interface EndgameRow extends EndgameWords {
  readonly endgame: Endgame;
  /** Set on the one that gave most away, where there are several. */
  readonly mark: string | undefined;
}

/** The worst endgame, and then the others in order of play. */
export function listEndgames(game: Game, endgames: readonly Endgame[]): EndgameRow[] {
  const missed =
    endgames.length > 1 ? endgames.filter(({ worstMiss }) => worstMiss !== undefined) : [];
  const worst = missed.sort((one, other) => other.givenAway - one.givenAway).at(0);
  return [...(worst ? [worst] : []), ...endgames.filter((endgame) => endgame !== worst)].map(
    (endgame) => ({
      ...describeEndgame(endgame, game),
      endgame,
      mark: endgame === worst ? reviewText.worst() : undefined,
    }),
  );
}

/** Whose chances a review shows, and where that player’s skill is from. */
export function describeSkill({ skill, moves }: Review): string | undefined {
  return moves.some((move) => hasOwnOdds(move))
    ? reviewText.skill({ score: Math.round(skill) })
    : undefined;
}

/** What a chart shows around one move. */
export function describeChart(move: GradedMove | undefined, whose?: Whose): string {
  const odds = move && oddsOf(move, move, whose);
  return odds ? describeOddsKind(odds) : reviewText.chartOfMarks();
}

/** What a chart of a whole game shows. */
export function describeWholeChart(moves: readonly GradedMove[]): string {
  const kinds = new Set(moves.map((move) => oddsOf(move, move)?.kind));
  const ofReach =
    moves.at(-1)?.target === moves.at(0)?.target
      ? reviewText.chartOfReach
      : reviewText.chartOfReaches;
  const caption = sentences(
    kinds.has('points') && reviewText.chartOfPoints(),
    kinds.has('yours')
      ? reviewText.chartOfYours()
      : kinds.has('reach') && ofReach({ tile: moves[0].target }),
    kinds.has('first')
      ? reviewText.chartOfLate()
      : (kinds.has('exact') || kinds.has('estimate')) && reviewText.chartOfEndgames(),
  );
  return caption || reviewText.chartOfMarks();
}
