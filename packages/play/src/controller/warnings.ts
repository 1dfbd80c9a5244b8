import {
  analyzeOptionsFor,
  DIRECTIONS,
  type Direction,
  type GradedMove,
  isMistake,
  type Referee,
} from '@kibitz/engine';
import type { Clock } from '../model/clock.ts';
import { lessonOf } from '../review/lesson.ts';
import type { Solver } from '../solver/types.ts';
import { describeWarning } from '../words/verdicts.ts';
import { LatestOnly } from './latest-only.ts';
import type { Session } from './session.ts';

/** The longest that a key waits for its verdict, in milliseconds. After that it is played unchecked. */
const LONGEST_WAIT = 100;
/** A key that follows the one before so soon was pressed before a warning could be seen. */
const UNSEEN = 300;

interface Parts {
  readonly session: Session;
  readonly engine: Referee;
  readonly solver: Solver;
  readonly clock: Clock;
  /** Makes a move, given its verdict if that is known. Says whether anything moved. */
  play(direction: Direction, verdict?: GradedMove): boolean;
}

/** Grades every move of a board while the player looks at it, and holds a mistake back. */
export class Warnings {
  readonly #parts: Parts;
  readonly #searches = new LatestOnly();
  #askedAbout = -1;
  #known: { readonly revision: number; readonly verdicts: readonly GradedMove[] } | undefined;
  #keys: Direction[] = [];
  #cancelWait = (): void => {};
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
    const isUnseen = held && clock.now() - this.#lastKeyAt < UNSEEN;
    this.#lastKeyAt = clock.now();
    if (isUnseen) return true;
    if (this.#keys.length === 0 && !engine.legalMoves(game.board).includes(direction)) return false;
    this.#keys.push(direction);
    if (this.#keys.length === 1) this.#takeKeys();
    return true;
  }

  /** Plays the keys that are waiting, unchecked, so that whatever comes next follows them. */
  flush(): void {
    this.#cancelWait();
    for (const direction of this.#keys.splice(0)) this.#parts.play(direction);
  }

  #isOn(): boolean {
    const { settings, advising, aiMovesLeft, game } = this.#parts.session.getState();
    return settings.coach && !advising && !aiMovesLeft && game.status === 'playing';
  }

  #lookAhead(): void {
    const { session, engine, solver } = this.#parts;
    const { game, revision, settings } = session.getState();
    if (!this.#isOn() || revision === this.#askedAbout) return;
    this.#askedAbout = revision;
    const { board } = game;
    const moves = engine.legalMoves(board).map((direction) => ({ board, direction }));
    // A deeper level would keep the keys waiting.
    const level = settings.level === 'fast' ? 'fast' : 'normal';
    this.#searches.send(async () => {
      const options = analyzeOptionsFor(game, { level, skill: await session.skill() });
      // The coach tells of a failure or a stand-in, when it grades the move after the fact.
      const reply = await solver.grade(moves, options).catch(() => undefined);
      this.#known = { revision, verdicts: reply && !reply.fallback ? reply.value : [] };
      this.#isLagging = false;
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
      this.flush();
    });
  }

  #take(direction: Direction, verdict: GradedMove | undefined): void {
    const { session, clock, play } = this.#parts;
    const { game, revision, held, hint, notes } = session.getState();
    const isWanted = held?.direction === direction || hint?.best === direction;
    if (!verdict || !isMistake(verdict.grade) || isWanted) {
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
    const { grade, cells } = verdict;
    const lesson = lessonOf(game, game.board, verdict);
    const text = describeWarning(verdict);
    session.update({ held: { direction, grade, cells, text, lesson, since: revision } });
  }
}
