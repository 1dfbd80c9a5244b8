import { noticeText } from '../catalogue/en/game.ts';
import type { Fallback, Solver } from '../solver/types.ts';
import type { Session } from './session.ts';

/** Keeps the player told of a lesser evaluator at work, and watches for its data. */
export class StandIns {
  readonly #session: Session;
  readonly #solver: Solver;
  readonly #onArrival: () => void;
  /** The missing files that a notice has named. */
  readonly #named = new Set<string>();
  #isAwaitingData = false;

  constructor(session: Session, solver: Solver, onArrival: () => void) {
    this.#session = session;
    this.#solver = solver;
    this.#onArrival = onArrival;
  }

  note(fallback: Fallback | undefined): void {
    if (fallback?.text !== this.#session.getState().fallback?.text) {
      this.#session.update({ fallback });
    }
    if (fallback?.reason === 'loading') void this.#awaitData();
    else if (fallback?.missing.some(({ file }) => !this.#named.has(file))) {
      for (const { file } of fallback.missing) this.#named.add(file);
      this.#session.notices.post('data', noticeText.standIn({ detail: fallback.text }));
    }
  }

  async #awaitData(): Promise<void> {
    if (this.#isAwaitingData) return;
    this.#isAwaitingData = true;
    // A solver that has failed says so at the next question.
    await this.#solver.awaitData().catch(() => {});
    this.#isAwaitingData = false;
    this.#onArrival();
  }
}
