// Rounds of solving and fitting.
import type { Climb } from './climb.ts';
import type { Ask, Crew } from './crew.ts';

export interface Round {
  readonly climbs: readonly Climb[];
  /** The learning rate with which the fit to these climbs begins. */
  readonly rate: number;
}

const FIT_STEPS = 40;
/** The rate falls to this share of itself, since the solver would take any noise for the truth. */
const LAST_RATE_SHARE = 0.02;
/** A fit draws on so many rounds' boards, so that it forgets no style that one round lacks. */
const ROUNDS_REMEMBERED = 3;

/**
 * Two threads that fit at once slow each other more than they help, since they write the same rows. So
 * one fits what the last round solved, while the others begin to solve the next.
 */
export async function learn(
  crew: Crew,
  rounds: Iterable<Round>,
  onRound: (boards: number) => void,
): Promise<void> {
  const start = crew.written();
  let fit: (ask: Ask) => Promise<number> = async () => 0;
  for (const { climbs, rate } of rounds) {
    const counts = await crew.share([
      fit,
      ...climbs.map((climb) => (ask: Ask) => ask('teach', climb)),
    ]);
    await crew.publish();
    const boards = counts.reduce((sum, count) => sum + count);
    // The next round must not write over the lessons that are being fitted.
    const span = Math.min(boards * ROUNDS_REMEMBERED, crew.written() - start, crew.ringSize / 2);
    const first = (crew.written() - span) % crew.ringSize;
    const isHandicap = climbs.some(({ twin }) => twin);
    fit = async (ask) => {
      for (let step = 0; step < FIT_STEPS; step++) {
        const share = Math.max((1 - step / FIT_STEPS) ** 2, LAST_RATE_SHARE);
        await ask('fit', first, span, boards / FIT_STEPS, rate * share, isHandicap);
      }
      return 0;
    };
    onRound(boards);
  }
  await crew.share([fit]);
  await crew.publish();
}
