import { analyzeOptionsFor, type GradedMove, isMistake } from '@kibitz/engine';
import { noticeText } from '../catalogue/en/game.ts';
import type { Clock } from '../model/clock.ts';
import { costOf } from '../model/cost.ts';
import { type Lesson, lessonOf } from '../review/lesson.ts';
import type { PlayedMove, Solver } from '../solver/types.ts';
import { causeOf } from '../words/cause.ts';
import type { Session } from './session.ts';
import type { StandIns } from './stand-ins.ts';
import type { Warning } from './types.ts';

/** A warning outlasts the moves made within so many milliseconds of it. */
const READING_TIME = 4000;

interface Ungraded {
  readonly move: PlayedMove;
  /** From 1. */
  readonly number: number;
  /** The revision that the move made. */
  readonly revision: number;
}

interface Mistake {
  readonly verdict: GradedMove;
  readonly lesson: Lesson;
  readonly number: number;
  readonly shownAt: number;
  readonly shownSince: number;
}

/** Grades the moves that were made before their verdict was known, however far ahead the player gets. */
export class LiveCoach {
  readonly #session: Session;
  readonly #solver: Solver;
  readonly #clock: Clock;
  readonly #standIns: StandIns;
  /** The first is with the solver. */
  #queue: Ungraded[] = [];
  #mistakes: Mistake[] = [];
  #revision: number;

  constructor(session: Session, solver: Solver, clock: Clock, standIns: StandIns) {
    this.#session = session;
    this.#solver = solver;
    this.#clock = clock;
    this.#standIns = standIns;
    this.#revision = session.getState().revision;
    session.subscribe(() => this.#followGame());
  }

  /** Takes the move that has just been made. */
  grade(move: PlayedMove): void {
    const { game, revision } = this.#session.getState();
    this.#queue.push({ move, number: game.moveCount, revision });
    if (this.#queue.length === 1) void this.#gradeFirst();
  }

  async #gradeFirst(): Promise<void> {
    const [first] = this.#queue;
    const { game, settings } = this.#session.getState();
    try {
      const options = analyzeOptionsFor(game, {
        level: settings.level,
        skill: await this.#session.skill(),
      });
      const { value, fallback } = await this.#solver.grade([first.move], options);
      if (this.#queue[0] !== first) return;
      if (fallback) this.#standIns.note(fallback);
      this.#queue.shift();
      if (this.#queue.length > 0) void this.#gradeFirst();
      this.#report(first, value[0]);
    } catch (error) {
      if (this.#queue[0] !== first) return;
      this.#queue = [];
      this.#session.notices.post('solver', noticeText.coachStopped({ cause: causeOf(error) }));
    }
  }

  #report({ move, number, revision }: Ungraded, verdict: GradedMove): void {
    const { game, revision: current } = this.#session.getState();
    if (isMistake(verdict.grade)) {
      const lesson = lessonOf(game, move.board, verdict);
      this.#mistakes.push({
        verdict,
        lesson,
        number,
        shownAt: this.#clock.now(),
        shownSince: current,
      });
    }
    const isLast = revision === current;
    this.#session.update({ warning: this.#warning(), ...(isLast && { verdict }) });
  }

  /** Forgets moves that are no longer part of the game, and warnings that have had their time. */
  #followGame(): void {
    const { game, revision, change, settings, warning } = this.#session.getState();
    if (revision === this.#revision && settings.coach) return;
    this.#revision = revision;
    const lastKept = settings.coach && change !== 'open' ? game.moveCount : 0;
    const readBefore = this.#clock.now() - READING_TIME;
    this.#queue = this.#queue.filter(({ number }) => number <= lastKept);
    this.#mistakes = this.#mistakes.filter(
      ({ number, shownAt }) => number <= lastKept && shownAt > readBefore,
    );
    if (warning) this.#session.update({ warning: this.#warning() });
  }

  /** Tells of the last move if that was a mistake, and else of the costliest. */
  #warning(): Warning | undefined {
    if (this.#mistakes.length === 0) return undefined;
    const { moveCount } = this.#session.getState().game;
    const { verdict, lesson, number } =
      this.#mistakes.find((mistake) => mistake.number === moveCount) ??
      this.#mistakes.reduce((worst, next) =>
        costOf(next.verdict) > costOf(worst.verdict) ? next : worst,
      );
    const since = Math.max(...this.#mistakes.map(({ shownSince }) => shownSince));
    return { verdict, number, others: this.#mistakes.length - 1, since, lesson };
  }
}
