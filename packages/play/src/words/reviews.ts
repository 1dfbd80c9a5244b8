import type { Endgame, Game, GradedMove, Review, Stage } from '@kibitz/engine';
import { capitalized } from './moves.ts';
import { counted, formatCount, formatOdds } from './numbers.ts';
import { describeOddsKind, hasOwnOdds, oddsOf, type Whose } from './odds.ts';

export type EndgameWords = Readonly<
  Record<'title' | 'result' | 'match' | 'givenAway' | 'luck', string>
>;

/** The least accuracy that earns each word. */
const ACCURACY_WORDS: readonly (readonly [number, string])[] = [
  [95, 'excellent'],
  [80, 'good'],
  [60, 'fair'],
  [40, 'shaky'],
  [0, 'rough'],
];

/** Whether most moves were made where the coach cannot rank them, so that accuracy says little. */
function isMostlyUnsure({ unsure, moves }: Review): boolean {
  return unsure > moves.length / 2;
}

/** A whole number, which is 100 only for flawless play. */
export function formatAccuracy(accuracy: number): string {
  return String(Math.floor(accuracy));
}

export function accuracyWord(review: Review): string {
  if (isMostlyUnsure(review)) return 'unsure';
  return ACCURACY_WORDS.find(([least]) => review.accuracy >= least)?.[1] ?? '';
}

export function describeUnsure(review: Review): string | undefined {
  if (!isMostlyUnsure(review)) return undefined;
  const share = `${formatCount(review.unsure)} of ${counted(review.moves.length, 'move')}`;
  return `The coach saw no danger in ${share}, and marks none of those down. Accuracy judges them by rule of thumb.`;
}

/** How the game ended, and the move that mattered most. */
export function describeOutcome(game: Game, { ending, keyMove, endgames }: Review): string {
  const { status, maxTile, settings } = game;
  const last = endgames.at(-1);
  const inEndgame =
    ending?.cause === 'drift' &&
    last?.to === game.moveCount &&
    !last.built &&
    `Lost in the endgame for a second ${last.tile}, which began with a chance of ${formatOdds(last.chance)}.`;
  const hasWon = settings.goal !== null && maxTile >= settings.goal;
  const outcome = ending
    ? `${hasWon ? `Won with ${settings.goal}, and played on. ` : ''}${inEndgame || ending.text}`
    : hasWon
      ? `Won with ${settings.goal}${status === 'won' ? '' : ', and still going'}.`
      : 'The game is not over.';
  const named = ending?.cause === 'move' ? ending.move : ending?.lastMistake;
  if (!inEndgame && named !== undefined && named === keyMove) return outcome;
  if (keyMove === undefined) return `${outcome} No move was marked down.`;
  const rank = ending?.cause === 'move' ? 'was an even bigger slip' : 'cost the most';
  return `${outcome} Move ${formatCount(keyMove + 1)} ${rank}.`;
}

export function describeStage({ tile, built }: Stage): string {
  return `${built ? 'to' : 'toward'} ${tile}`;
}

const FORMATIONS = { block: 'Block', snake: 'Snake', other: 'Free' } as const;

/** An endgame in a few words each. Chances are in points, which are hundredths. */
export function describeEndgame(endgame: Endgame, game: Game): EndgameWords {
  const { formation, tile, built, to, matchRate, givenAway, luck } = endgame;
  const isUnderWay = to === game.moveCount && game.status !== 'lost';
  const points = (share: number): string => Math.abs(100 * share).toFixed(1);
  return {
    title: `${FORMATIONS[formation]} to ${tile}`,
    result: built ? 'built' : isUnderWay ? 'unfinished' : 'lost',
    match: `${Math.floor(100 * matchRate)}%`,
    givenAway: points(givenAway),
    luck: `${luck < 0 ? '−' : '+'}${points(luck)}`,
  };
}

export const ENDGAMES_KEY =
  'Match counts the moves that could have gone wrong. What your moves gave away, and the luck of the tiles, are in points of the chance to build the tile.';

/** Whose chances a review shows, and where that player’s skill is from. */
export function describeSkill({ skill, moves }: Review): string | undefined {
  const hasOwn = moves.some((move) => hasOwnOdds(move, move));
  return hasOwn
    ? `“Your chance” is that of a player who usually scores about ${formatCount(Math.round(skill))}.`
    : undefined;
}

/** What a chart shows around one move. */
export function describeChart(move: GradedMove | undefined, whose?: Whose): string {
  const odds = move && oddsOf(move, move, whose);
  return odds ? describeOddsKind(odds) : 'Where moves were marked down';
}

/** What a chart of a whole game shows. */
export function describeWholeChart(moves: readonly GradedMove[]): string {
  const kinds = new Set(moves.map((move) => oddsOf(move, move)?.kind));
  const ofEndgames =
    (kinds.has('exact') || kinds.has('estimate') || kinds.has('first')) &&
    `in an endgame${kinds.has('first') ? ' and past 32768' : ''}, the AI’s chance of the tile being built`;
  const usual = kinds.has('yours')
    ? 'your chance to build each next tile'
    : kinds.has('reach') &&
      `the AI’s chance to reach ${moves[0].target}${moves.at(-1)?.target === moves[0].target ? '' : ', then each next tile'}`;
  return capitalized([usual, ofEndgames].filter(Boolean).join('; ') || describeChart(undefined));
}
