import type { Game, GradedMove, Review, Stage } from '@kibitz/engine';
import { counted, formatCount } from './numbers.ts';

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
export function describeOutcome(game: Game, { ending, keyMove }: Review): string {
  const { status, maxTile, settings } = game;
  const hasWon = settings.goal !== null && maxTile >= settings.goal;
  const outcome = ending
    ? `${hasWon ? `Won with ${settings.goal}, and played on. ` : ''}${ending.text}`
    : hasWon
      ? `Won with ${settings.goal}${status === 'won' ? '' : ', and still going'}.`
      : 'The game is not over.';
  const named = ending?.cause === 'move' ? ending.move : ending?.lastMistake;
  if (named !== undefined && named === keyMove) return outcome;
  return keyMove === undefined
    ? `${outcome} No move was marked down.`
    : `${outcome} Move ${formatCount(keyMove + 1)} cost the most.`;
}

export function describeStage({ tile, built }: Stage): string {
  return `${built ? 'to' : 'toward'} ${tile}`;
}

/** What a chart of these verdicts shows. */
export function describeChart(moves: readonly GradedMove[]): string {
  const [first, last] = [moves.at(0)?.target, moves.at(-1)?.target];
  if (first === undefined) return 'The AI’s chance to reach the next big tile';
  return `The AI’s chance to reach ${first}${last === first ? '' : ', then each next tile'}`;
}
