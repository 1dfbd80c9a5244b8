import { type Analysis, isMarkedDown, type RatedMove } from '@kibitz/engine';
import { capitalized } from './moves.ts';
import { describeReason } from './reasons.ts';
import { HOPELESS } from './verdicts.ts';

function listed(moves: readonly RatedMove[]): string {
  const names = moves.map(({ direction }) => direction);
  const last = names.pop();
  return capitalized(names.length > 0 ? `${names.join(', ')} and ${last}` : `${last}`);
}

/** What to play and why, from an analysis that was asked to `explain`. */
export function describeHint({ moves, target, unsure }: Analysis): string {
  const [best] = moves;
  if (!best) return 'No move is left.';
  const name = capitalized(best.direction);
  if (best.value === 1 && best.reach === 1) return `${name} makes ${target}.`;
  if (moves.length === 1) return `${name} is the only move.`;
  if (moves.every(({ risk }) => risk === 1)) return 'Every move ends the game.';
  if (unsure) return `No move is in danger yet. ${name} is the AI’s pick, by rule of thumb.`;

  const worse = moves.filter(({ grade, reason }) => reason || (grade && isMarkedDown(grade)));
  const sound = moves.filter((move) => !worse.includes(move));
  if (best.chance < HOPELESS && worse.length === 0) return `${name} holds out best.`;
  const advice =
    sound.length > 1 ? `${listed(sound)} are about as good as each other.` : `${name} is best.`;
  const { direction, reason } = worse.find((move) => move.reason) ?? {};
  return direction && reason
    ? `${advice} ${capitalized(direction)} ${describeReason(reason)}.`
    : advice;
}
