import { type AnalyzeOptions, analyzeOptionsFor, type Board, type Game } from '@kibitz/engine';
import { noticeText } from '../catalogue/en/game.ts';
import type { Clock } from '../model/clock.ts';
import { LatestOnly } from '../solver/latest-only.ts';
import type { Batch, PlayedMove, Reply, Solver } from '../solver/types.ts';
import { causeOf } from '../words/cause.ts';
import { LiveCoach } from './live-coach.ts';
import type { Session } from './session.ts';
import { StandIns } from './stand-ins.ts';

/** Long enough that messages and drawing take a small share, short enough to look continuous. */
const BATCH_DURATION = 100;

/** Everything that the solver does for a session: hints, play and the live coach. */
export class Assistant {
  readonly #session: Session;
  readonly #solver: Solver;
  readonly #clock: Clock;
  readonly #pause: number;
  readonly #standIns: StandIns;
  readonly #coach: LiveCoach;
  readonly #searches = new LatestOnly();
  /** Goes up when the player wants something else on the same board. */
  #wish = 0;
  #cancelTimer = (): void => {};

  constructor(session: Session, solver: Solver, clock: Clock, pause: number) {
    this.#session = session;
    this.#solver = solver;
    this.#clock = clock;
    this.#pause = pause;
    this.#standIns = new StandIns(session, solver, () => this.#useNewData());
    this.#coach = new LiveCoach(session, solver, clock, this.#standIns);
  }

  stop(): void {
    this.#wish++;
    this.#cancelTimer();
    const { hint, thinking, aiMovesLeft } = this.#session.getState();
    if (hint || thinking || aiMovesLeft) {
      this.#session.update({ hint: undefined, thinking: false, aiMovesLeft: 0 });
    }
  }

  hint(): void {
    if (!this.#begin()) return;
    this.#session.update({ thinking: true });
    this.#findHint();
  }

  play(moves: number): void {
    if (!this.#begin()) return;
    this.#session.update({ aiMovesLeft: moves, advising: false, pending: undefined });
    this.#playNext();
  }

  coach(move: PlayedMove): void {
    this.#coach.grade(move);
  }

  #begin(): boolean {
    this.stop();
    return this.#session.getState().game.status === 'playing';
  }

  #findHint(): void {
    const { game } = this.#session.getState();
    this.#search(
      async () => {
        const options = { ...this.#options(), explain: true, skill: await this.#session.skill() };
        return this.#solver.analyze(game.board, options);
      },
      (hint) => this.#session.update({ hint, thinking: false }),
    );
  }

  /** Runs `task` after a delay, unless the board or the wish has changed by then. */
  #later(delay: number, task: () => void): void {
    const fresh = this.#freshness();
    this.#cancelTimer = this.#clock.after(delay, () => fresh() && task());
  }

  #freshness(): () => boolean {
    const { revision } = this.#session.getState();
    const wish = this.#wish;
    return () => revision === this.#session.getState().revision && wish === this.#wish;
  }

  #playNext(): void {
    const { game, settings, aiMovesLeft } = this.#session.getState();
    const endless = aiMovesLeft === Number.POSITIVE_INFINITY;
    if (endless && settings.delay === 0) {
      this.#playBatch(game);
      return;
    }
    this.#search(
      () => this.#solver.analyze(game.board, this.#options()),
      ({ best }, helped) => {
        if (!this.#advance(best ? helped.move(best) : helped, 'ai')) return;
        this.#later(endless ? settings.delay : this.#pause, () => this.#playNext());
      },
    );
  }

  #playBatch(game: Game, asked?: Promise<Reply<Batch>>): void {
    this.#search(
      () => asked ?? this.#askForBatch(game, game.board),
      ({ moves, onward }, helped) => {
        // The solver works on the next batch while this one is played over, drawn and saved.
        const ahead = onward && this.#askForBatch(game, onward);
        // Should the AI stop first, nothing will wait for it.
        ahead?.catch(() => {});
        const after = moves.reduce(
          (next, { direction, tile }) => next.move(direction, tile),
          helped,
        );
        if (this.#advance(after, moves.length > 1 ? 'batch' : 'ai')) this.#playBatch(after, ahead);
      },
    );
  }

  #askForBatch({ settings, goal }: Game, board: Board): Promise<Reply<Batch>> {
    const { level } = this.#session.getState().settings;
    const position = { ...settings, goal, board };
    return this.#solver.playBatch({ position, level, duration: BATCH_DURATION });
  }

  /** Says whether the AI plays on. */
  #advance(game: Game, change: 'ai' | 'batch'): boolean {
    const aiMovesLeft = game.status === 'playing' ? this.#session.getState().aiMovesLeft - 1 : 0;
    this.#session.commit(game, change, { aiMovesLeft });
    return this.#session.getState().aiMovesLeft > 0;
  }

  #options(): AnalyzeOptions {
    const { game, settings } = this.#session.getState();
    return analyzeOptionsFor(game, { level: settings.level });
  }

  /**
   * A reply about an older revision, or to a wish since changed, is dropped. Only one that is used
   * marks the game assisted, and `use` is given the game so marked.
   */
  #search<Value>(
    request: () => Promise<Reply<Value>>,
    use: (value: Value, helped: Game) => void,
  ): void {
    const fresh = this.#freshness();
    this.#searches.send(async () => {
      if (!fresh()) return;
      try {
        const { value, fallback } = await request();
        this.#standIns.note(fallback);
        if (!fresh()) return;
        this.#session.markAssisted();
        use(value, this.#session.getState().game);
      } catch (error) {
        if (fresh()) this.stop();
        this.#session.notices.post('solver', noticeText.aiStopped({ cause: causeOf(error) }));
      }
    });
  }

  /** A stand-in's hint is renewed as soon as better data is there. */
  #useNewData(): void {
    if (this.#session.getState().hint) this.#findHint();
    else this.#standIns.note(undefined);
  }
}
