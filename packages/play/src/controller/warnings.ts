import {
  analyzeOptionsFor,
  DIRECTIONS,
  type Direction,
  type GradedMove,
  isMistake,
  type Referee,
} from '@kibitz/engine';
import type { Clock } from '../model/clock.ts';
import { isCoached } from '../model/settings.ts';
import { LatestOnly } from '../solver/latest-only.ts';
import type { Solver } from '../solver/types.ts';
import type { Session } from './session.ts';

/** The longest that a key waits for its verdict, in milliseconds. After that it is played unchecked. */
const LONGEST_WAIT = 100;
/** A coach that has not graded a board in so long is waiting for its data, and promises nothing. */
const LONGEST_LOOK = 1000;
/** While a move is held, a key that follows the one before so soon belongs to a rhythm, not a choice. */
const READING_PAUSE = 1200;

interface Parts {
  readonly session: Session;
  readonly engine: Referee;
  readonly solver: Solver;
  readonly clock: Clock;
  /** Makes a move, given its verdict if that is known. Says whether anything moved. */
  play(direction: Direction, verdict?: GradedMove): boolean;
}

/**
 * Grades every move of a board while the player looks at it, and holds a mistake back. No key plays
 * the held move, at any pace: that takes `insist`.
 */
export class Warnings {
  readonly #parts: Parts;
  readonly #searches = new LatestOnly();
  #askedAbout = -1;
  #known: { readonly revision: number; readonly verdicts: readonly GradedMove[] } | undefined;
  #keys: Direction[] = [];
  #cancelWait = (): void => {};
  #cancelLook = (): void => {};
  /** Set from a wait in vain until the solver next answers, so that a download delays one key only. */
  #isLagging = false;
  #lastKeyAt = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.session.subscribe(() => this.#lookAhead());
    this.#lookAhead();
  }

  /** Says whether the key was of any use. */
  press(direction: Direction): boolean {
    const { session, engine, clock, play } = this.#parts;
    if (!this.#isOn()) return play(direction);
    const { game, held } = session.getState();
    const isUnread = held && clock.now() - this.#lastKeyAt < READING_PAUSE;
    this.#lastKeyAt = clock.now();
    if (isUnread || held?.played === direction) return true;
    if (this.#keys.length === 0 && !engine.legalMoves(game.board).includes(direction)) return false;
    this.#keys.push(direction);
    if (this.#keys.length === 1) this.#takeKeys();
    return true;
  }

  insist(): void {
    const { held } = this.#parts.session.getState();
    if (held) this.#parts.play(held.played, held);
  }

  close(): void {
    this.flush();
    this.#cancelLook();
  }

  /** Plays the keys that are waiting, unchecked, so that whatever comes next follows them. */
  flush(): void {
    this.#cancelWait();
    for (const direction of this.#keys.splice(0)) this.#parts.play(direction);
  }

  #isOn(): boolean {
    const state = this.#parts.session.getState();
    return (
      isCoached(state) && !state.advising && !state.aiMovesLeft && state.game.status === 'playing'
    );
  }

  #promise(canWarn: boolean): void {
    const { session } = this.#parts;
    if (canWarn !== session.getState().canWarn) session.update({ canWarn });
  }

  #lookAhead(): void {
    const { session, engine, solver, clock } = this.#parts;
    const { game, revision, settings } = session.getState();
    if (!this.#isOn() || revision === this.#askedAbout) return;
    this.#askedAbout = revision;
    const { board } = game;
    const moves = engine.legalMoves(board).map((direction) => ({ board, direction }));
    // A deeper level would keep the keys waiting.
    const level = settings.level === 'fast' ? 'fast' : 'normal';
    this.#searches.send(async () => {
      this.#cancelLook = clock.after(LONGEST_LOOK, () => this.#promise(false));
      const options = analyzeOptionsFor(game, { level, skill: await session.skill() });
      // The coach tells of a failure or a stand-in, when it grades the move after the fact.
      const reply = await solver.grade(moves, options).catch(() => undefined);
      this.#known = { revision, verdicts: reply && !reply.fallback ? reply.value : [] };
      this.#isLagging = false;
      this.#cancelLook();
      this.#promise(this.#known.verdicts.length > 0);
      this.#takeKeys();
    });
  }

  #takeKeys(): void {
    const { session, clock } = this.#parts;
    this.#cancelWait();
    while (this.#keys.length > 0 && this.#known?.revision === session.getState().revision) {
      const [direction] = this.#keys.splice(0, 1);
      this.#take(
        direction,
        this.#known.verdicts.find(({ played }) => played === direction),
      );
    }
    if (this.#isLagging || !this.#isOn()) this.flush();
    if (this.#keys.length === 0) return;
    this.#cancelWait = clock.after(LONGEST_WAIT, () => {
      this.#isLagging = true;
      this.#promise(false);
      this.flush();
    });
  }

  #take(direction: Direction, verdict: GradedMove | undefined): void {
    const { session, clock, play } = this.#parts;
    const { game, hint, notes } = session.getState();
    if (!verdict || !isMistake(verdict.grade) || hint?.best === direction) {
      if (verdict && !notes.warnings) session.addNotes({ warnings: [] });
      play(direction, verdict);
      return;
    }
    // The keys behind it were meant for a board that will not come.
    this.#keys = [];
    this.#lastKeyAt = clock.now();
    session.markAssisted();
    const earlier = (notes.warnings ?? []).filter(([move]) => move < game.moveCount);
    session.addNotes({ warnings: [...earlier, [game.moveCount, DIRECTIONS.indexOf(direction)]] });
    session.update({ held: verdict });
  }
}
